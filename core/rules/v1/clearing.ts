import { endGame, startLevel } from "../../engine/flow/progress.ts";
import { creep } from "../../engine/physics/speed.ts";
import type { Mode } from "../../engine/world.ts";

/** Wall after wall, at an ever higher speed, until the last is cleared. */
export const CLEARING: Omit<Mode, "capsules"> = {
  isEndless: false,
  pointsFor: (_world, _deed, worth) => worth,
  afterSecond: creep,
  isLevelComplete: ({ wall, boss }) => wall.breakable === 0 && boss === null,
  afterLevel(world): void {
    if (world.levelIndex + 1 < world.levels.length) startLevel(world, world.levelIndex + 1);
    else endGame(world, "won");
  },
};
