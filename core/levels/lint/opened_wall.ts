import { startFlood } from "../../engine/wall/flood.ts";
import { AROUND, isInside } from "../../engine/wall/grid.ts";
import { gridShape, spareRows } from "../../engine/wall/wall.ts";
import type { Reach, Rules } from "../../engine/world.ts";
import type { Cell, Level } from "../level.ts";

/** A level after every super brick in reach has gone off. It holds the level's own cells: bricks would cost far more. */
export interface OpenedWall {
  /** Row after row from the first that a boss may fill. */
  readonly cells: readonly (Cell | null)[];
  readonly reach: Reach;
}

/** `null` if nothing in the level is solid. */
export function openUp(level: Level, rules: Rules): OpenedWall | null {
  if (!level.cells.some((row) => row.some((cell) => cell?.toughness === 0))) return null;
  const first = spareRows(level, rules);
  // Below the level's last row, all is open.
  const grid = { ...gridShape(level, rules), rows: first + level.rows };
  const { columns } = grid;
  const cells = new Array<Cell | null>(columns * grid.rows).fill(null);
  level.cells.forEach((row, down) => row.forEach((cell, column) => cells[(first + down) * columns + column] = cell));
  const flood = startFlood(grid, rules.ball.radius, (index) => cells[index]?.toughness === 0);
  const charges: number[] = [];

  function light(index: number): void {
    if (!cells[index] || !rules.brickTypes[cells[index].kind].explodes) return;
    cells[index] = null;
    charges.push(index);
  }

  function blast(centre: number): void {
    for (const [down, across] of AROUND) {
      const [row, column] = [Math.floor(centre / columns) + down, centre % columns + across];
      const index = row * columns + column;
      const cell = isInside(grid, row, column) && cells[index];
      if (!cell || rules.brickTypes[cell.kind].immovable) continue;
      light(index);
      cells[index] = null;
      if (cell.toughness === 0) flood.reopen(row, column);
    }
  }

  for (;;) {
    const reach = flood.spread(light);
    if (charges.length === 0) return { cells, reach };
    while (charges.length > 0) blast(charges.pop()!);
  }
}
