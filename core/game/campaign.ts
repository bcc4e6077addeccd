import type { Rules } from "../engine/world.ts";
import { hashLevelSet } from "../levels/identity.ts";
import type { Level } from "../levels/level.ts";
import { DEFAULT_MODE } from "../rules/names.ts";

/** The levels that a version plays when it is given none. */
export function campaignOf(rules: Rules): readonly Level[] {
  return rules.modes[DEFAULT_MODE].shippedLevels!();
}

export function isCampaign(levels: readonly Level[], rules: Rules): boolean {
  const campaign = campaignOf(rules);
  return levels.length === campaign.length && hashLevelSet(levels) === hashLevelSet(campaign);
}
