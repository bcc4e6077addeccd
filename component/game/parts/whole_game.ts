// Every version of the rules, with all its modes and bosses, and the art for them.
import type { Setup } from "../../../core/engine/world.ts";
import { campaignOf, isCampaign } from "../../../core/game/campaign.ts";
import { withinFormat } from "../../../core/levels/fallback.ts";
import { RULES_VERSIONS } from "../../../core/rules/versions.ts";
import { type Category, categoryOf } from "../../../core/scores/table.ts";

export { LATEST_RULES, modeNamesOf, rulesOf } from "../../../core/rules/lookup.ts";
export { choosing, perkList } from "../views/perks.ts";
export { Keeper } from "../keeping/keeper.ts";
export { openReplayFile, startDaily } from "../keeping/starts.ts";
export { levelsPage } from "../views/levels_page.ts";
export { preferencesPage } from "../views/preferences_page.ts";
export { replayButtons } from "../views/replay_buttons.ts";
export { scoresPage } from "../views/scores_page.ts";
export { LATER_ART } from "../../render/later_art.ts";

/** The boards that the same game has under each earlier version of the rules. */
export function earlierBoards(setup: Setup): Category[] {
  return RULES_VERSIONS.slice(0, setup.rules.version - 1).filter(({ modes }) => setup.mode in modes).map((rules) => {
    const levels = isCampaign(setup.levels, setup.rules)
      ? campaignOf(rules)
      : setup.levels.map((level) => withinFormat(level, rules.levelFormat));
    return categoryOf({ ...setup, rules, levels });
  });
}
