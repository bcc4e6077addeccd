import type { Rules } from "../../engine/world.ts";
import { tableBy, tableOf } from "../tables.ts";
import { MODES_1 } from "../v1/modes.ts";
import { UFO } from "../v1/ufo.ts";
import { BOSSES_2 } from "./bosses/bosses.ts";
import { OPENING_RULES_2 } from "./opening.ts";
import { PERKS_2 } from "./perks/perks.ts";
import { CHOICES, DAILY, RUN } from "./runs/run.ts";

export const RULES_2: Rules = Object.freeze({
  ...OPENING_RULES_2,
  bossTypes: tableBy("kind", [UFO, ...BOSSES_2]),
  perkTypes: tableBy("kind", PERKS_2),
  modes: tableOf({ ...MODES_1, ...OPENING_RULES_2.modes, run: RUN, daily: DAILY }),
  commands: [...OPENING_RULES_2.commands, ...CHOICES],
});
