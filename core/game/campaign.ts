import type { Rules } from "../engine/world.ts";
import { hashLevelSet } from "../levels/identity.ts";
import type { Level } from "../levels/level.ts";
import { DEFAULT_MODE } from "../rules/lookup.ts";

/** Whether these are the levels that a version plays when it is given none. */
export function isCampaign(levels: readonly Level[], rules: Rules): boolean {
  const campaign = rules.modes[DEFAULT_MODE].shippedLevels!();
  return levels.length === campaign.length && hashLevelSet(levels) === hashLevelSet(campaign);
}
