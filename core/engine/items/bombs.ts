import { emit } from "../events.ts";
import { FIELD } from "../field.ts";
import { touchesPaddle } from "../physics/paddle.ts";
import type { World } from "../world.ts";

/** Says whether a bomb hit the paddle. */
export function moveBombs(world: World): boolean {
  const { radius } = world.rules.bombs;
  for (const bomb of world.bombs) {
    bomb.x += bomb.vx;
    bomb.y += bomb.vy;
    if (!touchesPaddle(world, bomb, radius)) continue;
    emit(world, "bomb-hit", bomb.x, bomb.y);
    return true;
  }
  if (world.bombs[0].y > FIELD + radius) world.bombs.shift();
  return false;
}
