import { emit } from "../events.ts";
import { FIELD, NEVER } from "../field.ts";
import { hitEveryBrick } from "../wall/damage.ts";
import { emitAtBrick, removeBrick, standingBricks } from "../wall/wall.ts";
import type { Brick, Streak, World } from "../world.ts";

function laterOnThisLevel({ rules, levelIndex }: World): number {
  return Math.min(levelIndex * rules.streak.laterPerLevel, rules.streak.mostLater);
}

function isGreyWall({ type }: Brick): boolean {
  return type.immovable === true && !type.outlastsStreaks;
}

export function createStreak(world: World): Streak {
  const { streak, wallStreak } = world.difficulty;
  const later = laterOnThisLevel(world);
  const hasWalls = wallStreak > 0 && world.wall.cells.some((brick) => brick && isGreyWall(brick));
  return { hits: 0, destroyerAt: streak + later, wallDestroyerAt: hasWalls ? wallStreak + later : NEVER };
}

export function rewardStreak(world: World, streak: Streak): void {
  if (streak.hits >= streak.destroyerAt) {
    streak.destroyerAt += world.difficulty.streak + laterOnThisLevel(world);
    emit(world, "streak-reward", FIELD / 2, FIELD / 2, "brick-destroyer");
    hitEveryBrick(world);
  }
  if (streak.hits >= streak.wallDestroyerAt) {
    streak.wallDestroyerAt = NEVER;
    emit(world, "streak-reward", FIELD / 2, FIELD / 2, "wall-destroyer");
    for (const brick of standingBricks(world.wall)) {
      if (!isGreyWall(brick)) continue;
      removeBrick(world.wall, brick);
      emitAtBrick(world, "brick-destroyed", brick, "power");
    }
  }
}
