import { clamp } from "../../math/clamp.ts";
import { TICKS_PER_SECOND } from "../field.ts";
import { LAST_TARGET, STEPS_PER_UNIT, STILL } from "../input.ts";
import type { Tuning } from "../tuning.ts";
import type { World } from "../world.ts";
import { movePaddle } from "./paddle.ts";

export function steer(world: World, steering: number): void {
  const { x } = world.paddle;
  const goal = goalOf(steering, x, world.rules.paddle);
  if (goal !== x && !world.modifiers.frozen) movePaddle(world, goal);
}

function goalOf(steering: number, x: number, { pointerSpeed, keySpeed }: Tuning["paddle"]): number {
  if (steering > LAST_TARGET) return x + (steering - STILL) * keySpeed / TICKS_PER_SECOND;
  const reach = pointerSpeed / TICKS_PER_SECOND;
  return clamp(steering / STEPS_PER_UNIT, x - reach, x + reach);
}
