import { makeLevel } from "../levels/level.ts";
import { CAPSULE_TYPES } from "./capsule_types.ts";
import { invasionLevels, shuffleLevels } from "./generated_levels.ts";
import type { Mode } from "./world.ts";

function capsulesUpTo(lastId: number): string[] {
  return CAPSULE_TYPES.filter((type) => type.id <= lastId).map((type) => type.kind);
}

export const MODES = {
  campaign: { about: "Level after level, with capsules and powers", capsules: capsulesUpTo(13), countsSaves: false },
  invasion: {
    about: "Three descending walls, then the boss",
    generate: invasionLevels,
    capsules: capsulesUpTo(8),
    countsSaves: false,
  },
  shuffle: {
    about: "New walls every game; streaks earn powers",
    generate: shuffleLevels,
    capsules: [],
    countsSaves: false,
  },
  survival: {
    about: "No bricks: keep an ever faster ball up",
    generate: () => [makeLevel([[null]], { name: "Survival" })],
    capsules: [],
    countsSaves: true,
  },
} satisfies Record<string, Mode>;

export type ModeName = "campaign" | "invasion" | "shuffle" | "survival";

export const MODE_NAMES = Object.keys(MODES) as ModeName[];
export const DEFAULT_MODE: ModeName = "campaign";
