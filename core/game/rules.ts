import { BRICK_TYPES } from "./brick_types.ts";
import { CAPSULE_TYPES } from "./capsule_types.ts";
import { MODES } from "./modes.ts";
import { POWER_TYPES } from "./power_types.ts";
import { TUNING_1 } from "./tuning.ts";
import type { Rules } from "./world.ts";

/** Without a prototype, so that a name from a user's file cannot find `constructor`. */
function table<T>(entries: [string, T][]): Record<string, T> {
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

const RULES_1: Rules = {
  version: 1,
  ...TUNING_1,
  brickTypes: table(BRICK_TYPES.map((type) => [type.kind, type])),
  capsuleTypes: table(CAPSULE_TYPES.map((type) => [type.kind, type])),
  powerTypes: table(POWER_TYPES.map((type) => [type.letter, type])),
  modes: table(Object.entries(MODES)),
};

/** Every released version, for good. Any change to the simulation, a fix included, is a new entry. */
export const RULES_VERSIONS: readonly Rules[] = [RULES_1];

export const LATEST_RULES: Rules = RULES_VERSIONS[RULES_VERSIONS.length - 1];
