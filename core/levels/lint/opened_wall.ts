import { AROUND, cellAt } from "../../engine/wall/grid.ts";
import { isInReach, reachOf } from "../../engine/wall/reach.ts";
import { buildWall, isStanding, removeBrick, standingBricks } from "../../engine/wall/wall.ts";
import type { Rules, Wall } from "../../engine/world.ts";
import type { Level } from "../level.ts";

/** The wall after every super brick in reach has gone off; `null` if nothing in it is solid. */
export function openUp(level: Level, rules: Rules): Wall | null {
  if (!level.cells.some((row) => row.some((cell) => cell?.toughness === 0))) return null;
  const wall = buildWall(level, rules);
  for (;;) {
    const reach = reachOf(wall, rules.ball.radius);
    const charges = standingBricks(wall).filter((brick) => brick.type.explodes && isInReach(wall, reach, brick));
    if (charges.length === 0) return wall;
    for (const charge of charges) {
      if (isStanding(wall, charge)) removeBrick(wall, charge);
      for (const [down, across] of AROUND) {
        const brick = cellAt(wall, charge.row + down, charge.column + across);
        if (!brick || brick.type.immovable) continue;
        removeBrick(wall, brick);
        if (brick.type.explodes) charges.push(brick);
      }
    }
  }
}
