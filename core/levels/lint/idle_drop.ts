import { AROUND } from "../../engine/wall/grid.ts";
import type { Latent } from "../level.ts";
import type { Finding, LintRule } from "./rule.ts";

export const IDLE_DROP: LintRule = {
  name: "idle-drop",
  check({ level, dialect, placeOfCell }, { rules }): Finding | undefined {
    for (const [row, cells] of level.cells.entries()) {
      const column = cells.findIndex((cell) =>
        cell?.drop &&
        (rules.brickTypes[cell.kind].immovable || (level.boss && rules.capsuleTypes[cell.drop]?.neverWithBoss))
      );
      if (column < 0) continue;
      const message = "has a drop that never falls: it is on a wall, or an exit in a level with a boss";
      return {
        place: placeOfCell(row, column),
        message,
        hint: `write "${dialect.empty}" for it in the ${dialect.drops}`,
      };
    }
    const growsOn = ({ row, column }: Latent): boolean =>
      AROUND.some(([down, across]) => level.cells[row + down]?.[column + across]?.kind === "growing");
    const barren = level.latent?.find((latent) => !growsOn(latent));
    return barren && {
      place: placeOfCell(barren.row, barren.column),
      message: "has a drop that never falls: it is on an empty cell with no growing brick beside it",
      hint: `move it onto a brick, or write "${dialect.empty}" for it in the ${dialect.drops}`,
    };
  },
};
