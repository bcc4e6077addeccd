import { clamp } from "../../math/clamp.ts";
import { TICKS_PER_SECOND } from "../field.ts";
import { LAST_TARGET, STEPS_PER_UNIT, STILL } from "../input.ts";
import type { World } from "../world.ts";
import { placePaddle } from "./paddle.ts";

export function steer(world: World, steering: number): void {
  const { x, width } = world.paddle;
  const { pointerSpeed, keySpeed } = world.rules.paddle;
  const reach = pointerSpeed / TICKS_PER_SECOND;
  const goal = steering <= LAST_TARGET
    ? clamp(steering / STEPS_PER_UNIT, x - reach, x + reach)
    : x + (steering - STILL) * keySpeed / TICKS_PER_SECOND;
  if (goal !== x && !world.modifiers.frozen) placePaddle(world, goal, width);
}
