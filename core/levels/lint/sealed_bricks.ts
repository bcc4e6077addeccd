import { isInReach, reachOf } from "../../engine/wall/reach.ts";
import { isBreakable, spareRows, standingBricks } from "../../engine/wall/wall.ts";
import { count } from "../../text/wording.ts";
import type { Finding, LintRule } from "./rule.ts";

export const SEALED_BRICKS: LintRule = {
  name: "sealed-bricks",
  check({ level, dialect, placeOfCell }, { opened, rules }): Finding | undefined {
    if (!opened) return;
    const reach = reachOf(opened, rules.ball.radius);
    const sealed = standingBricks(opened).filter((brick) => isBreakable(brick) && !isInReach(opened, reach, brick));
    if (sealed.length === 0) return;
    return {
      place: placeOfCell(sealed[0].row - spareRows(level, rules), sealed[0].column),
      message: `has ${count(sealed.length, "brick")} sealed where no ball can reach`,
      hint: `open a way in with "${dialect.empty}", or put a super brick "*" beside an unbreakable one`,
    };
  },
};
