import { emit } from "../../engine/events.ts";
import { endGame, startLevel } from "../../engine/flow/progress.ts";
import { creep, updateSpeed } from "../../engine/physics/speed.ts";
import type { Mode, Table } from "../../engine/world.ts";
import { makeLevel } from "../../levels/level.ts";
import { shipped } from "../shipped.ts";
import packedCampaign from "./campaign.json" with { type: "json" };
import { CAPSULES_1 } from "./capsules.ts";
import { invasionLevels, shuffleLevels } from "./generated_levels.ts";

const SAVES_PER_RISE = 3;
const RISE = 0.1;

function capsulesUpTo(lastId: number): string[] {
  return CAPSULES_1.filter((type) => type.id <= lastId).map((type) => type.kind);
}

/** Wall after wall, at an ever higher speed, until the last is cleared. */
const CLEARING: Omit<Mode, "capsules"> = {
  isEndless: false,
  pointsFor: (_world, _deed, worth) => worth,
  afterSecond: creep,
  isLevelComplete: ({ wall, boss }) => wall.breakable === 0 && boss === null,
  afterLevel(world): void {
    if (world.levelIndex + 1 < world.levels.length) startLevel(world, world.levelIndex + 1);
    else endGame(world, "won");
  },
};

/** Saves are the score, and they, not time, raise the speed. */
const SURVIVAL: Mode = {
  generate: () => [makeLevel([[null]], { name: "Survival" })],
  capsules: [],
  isEndless: true,
  pointsFor: (_world, deed, worth) => deed === "save" ? 1 : worth,
  afterSave(world, ball): void {
    if (++world.saves % SAVES_PER_RISE !== 0) return;
    world.pace += RISE;
    updateSpeed(world);
    emit(world, "speed-up", ball.x, ball.y);
  },
  isLevelComplete: () => false,
  afterLevel: CLEARING.afterLevel,
};

export const MODES_1: Table<Mode> = {
  campaign: { ...CLEARING, shippedLevels: shipped(packedCampaign), capsules: capsulesUpTo(13) },
  invasion: { ...CLEARING, generate: invasionLevels, capsules: capsulesUpTo(8) },
  shuffle: { ...CLEARING, generate: shuffleLevels, capsules: [] },
  survival: SURVIVAL,
};
