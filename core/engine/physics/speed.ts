import { TICKS_PER_SECOND } from "../field.ts";
import type { World } from "../world.ts";

export function updateSpeed(world: World): void {
  const speed = world.difficulty.ballSpeed * world.pace * world.modifiers.speed;
  world.stride = Math.min(speed, world.rules.ball.topSpeed) / TICKS_PER_SECOND;
}

/** One second's worth of the slow rise during a life. */
export function creep(world: World): void {
  const { creepPerSecond, creepLimit } = world.rules.ball;
  if (world.pace >= creepLimit) return;
  world.pace = Math.min(creepLimit, world.pace + creepPerSecond);
  updateSpeed(world);
}
