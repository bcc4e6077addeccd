import { isBesideGrowing, paintSpots, type Spot, spotsWhere } from "../edit/painting.ts";
import { OWN_DIALECT } from "../read/source.ts";
import type { Finding, LintRule } from "./rule.ts";

export const IDLE_DROP: LintRule = {
  name: "idle-drop",
  check({ level, dialect, placeOfCell }, { rules }): Finding | undefined {
    const finding = (spots: Spot[], cause: string, otherWay: string): Finding => ({
      place: placeOfCell(...spots[0]),
      spots: () => spots,
      mend: () => paintSpots(level, spots, { pin: {} }),
      message: `has a drop that never falls: it is ${cause}`,
      hint: `${otherWay}write "${dialect.empty}" for it in the ${dialect.drops}`,
    });
    const stuck = spotsWhere(level, (cell) =>
      cell?.drop &&
      (rules.brickTypes[cell.kind].immovable || (level.boss && rules.capsuleTypes[cell.drop]?.neverWithBoss)));
    const inLegend = dialect === OWN_DIALECT ? "take it out of the brick's legend, or " : "";
    if (stuck.length > 0) return finding(stuck, "on a wall, or an exit in a level with a boss", inLegend);
    const barren = (level.latent ?? []).map(({ row, column }): Spot => [row, column])
      .filter((spot) => !isBesideGrowing(level, ...spot));
    if (barren.length === 0) return;
    return finding(barren, "on an empty cell with no growing brick beside it", "move it onto a brick, or ");
  },
};
