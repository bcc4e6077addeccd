import { AROUND, cellAt } from "../../engine/wall/grid.ts";
import { startFlood } from "../../engine/wall/reach.ts";
import { buildWall, isBreakable, isStanding, removeBrick } from "../../engine/wall/wall.ts";
import type { Brick, Rules, Wall } from "../../engine/world.ts";
import type { Level } from "../level.ts";

/** Sets off the charges and all that they set off, and returns the solid bricks that went. */
function blast(wall: Wall, charges: Brick[]): Brick[] {
  const solids: Brick[] = [];
  for (const charge of charges) {
    if (isStanding(wall, charge)) removeBrick(wall, charge);
    for (const [down, across] of AROUND) {
      const brick = cellAt(wall, charge.row + down, charge.column + across);
      if (!brick || brick.type.immovable) continue;
      removeBrick(wall, brick);
      if (brick.type.explodes) charges.push(brick);
      if (!isBreakable(brick)) solids.push(brick);
    }
  }
  return solids;
}

/** The wall after every super brick in reach has gone off; `null` if nothing in it is solid. */
export function openUp(level: Level, rules: Rules): Wall | null {
  if (!level.cells.some((row) => row.some((cell) => cell?.toughness === 0))) return null;
  const wall = buildWall(level, rules);
  const flood = startFlood(wall, rules.ball.radius);
  for (;;) {
    const charges: Brick[] = [];
    wall.reach = flood.spread((index) => wall.cells[index]?.type.explodes && charges.push(wall.cells[index]));
    if (charges.length === 0) return wall;
    for (const { row, column } of blast(wall, charges)) flood.reopen(row, column);
  }
}
