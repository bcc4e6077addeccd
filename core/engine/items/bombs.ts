import { overlaps } from "../../math/geometry.ts";
import { emit } from "../events.ts";
import { FIELD, TICKS_PER_SECOND } from "../field.ts";
import type { World } from "../world.ts";

/** Says whether a bomb hit the paddle. */
export function moveBombs(world: World): boolean {
  const { speed, radius } = world.rules.bombs;
  for (const bomb of world.bombs) {
    bomb.y += speed / TICKS_PER_SECOND;
    if (!overlaps(bomb.x, bomb.y, radius, world.paddle)) continue;
    emit(world, "bomb-hit", bomb.x, bomb.y);
    return true;
  }
  if (world.bombs[0].y > FIELD + radius) world.bombs.shift();
  return false;
}
