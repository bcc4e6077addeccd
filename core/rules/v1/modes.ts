import { emit } from "../../engine/events.ts";
import { updateSpeed } from "../../engine/physics/speed.ts";
import type { Mode, Table } from "../../engine/world.ts";
import { makeLevel } from "../../levels/level.ts";
import { shipped } from "../shipped.ts";
import { CAPSULES_1 } from "./capsules.ts";
import { CLEARING } from "./clearing.ts";
import { invasionLevels, shuffleLevels } from "./generated_levels.ts";
import packedCampaign from "./campaign.json" with { type: "json" };

const SAVES_PER_RISE = 3;
const RISE = 0.1;

function capsulesUpTo(lastId: number): string[] {
  return CAPSULES_1.filter((type) => type.id <= lastId).map((type) => type.kind);
}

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
