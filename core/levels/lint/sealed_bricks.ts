import { spareRows } from "../../engine/wall/wall.ts";
import { count } from "../../text/wording.ts";
import type { Cell } from "../level.ts";
import type { Finding, LintRule } from "./rule.ts";

export const SEALED_BRICKS: LintRule = {
  name: "sealed-bricks",
  check({ level, dialect, placeOfCell }, { opened, rules }): Finding | undefined {
    if (!opened) return;
    const isSealed = (cell: Cell | null, index: number): boolean =>
      Boolean(cell?.toughness) && opened.reach.cells[index] === 0;
    const first = opened.cells.findIndex(isSealed);
    if (first < 0) return;
    const sealed = opened.cells.filter(isSealed);
    return {
      place: placeOfCell(Math.floor(first / level.columns) - spareRows(level, rules), first % level.columns),
      message: `has ${count(sealed.length, "brick")} sealed where no ball can reach`,
      hint: `open a way in with "${dialect.empty}", or put a super brick "*" beside an unbreakable one`,
    };
  },
};
