// Where a ball can get to from the paddle, breaking what can be broken.
import type { Brick, Reach, Wall } from "../world.ts";
import { isBreakable } from "./wall.ts";

export function reachOf(wall: Wall, radius: number): Reach {
  return wall.reach ??= flood(wall, radius);
}

export function isInReach(wall: Wall, reach: Reach, brick: Brick): boolean {
  return reach.cells[brick.row * wall.columns + brick.column] === 1;
}

/** Slides the smallest block of cells that holds a ball over the grid, from below. */
function flood(wall: Wall, radius: number): Reach {
  const { columns, rows } = wall;
  const wide = Math.min(columns, Math.floor(2 * radius / wall.cellWidth) + 1);
  const tall = Math.floor(2 * radius / wall.cellHeight) + 1;
  const highest = wall.top > 0 ? -tall : 0;
  const cells = new Uint8Array(columns * rows);
  const seen = new Uint8Array(columns * (rows + 1 - highest));
  const pending: number[] = [];
  let top = false;

  function isOpen(row: number, column: number): boolean {
    for (let down = Math.max(0, row); down < Math.min(rows, row + tall); down++) {
      for (let across = column; across < column + wide; across++) {
        const brick = wall.cells[down * columns + across];
        if (brick && !isBreakable(brick)) return false;
      }
    }
    return true;
  }

  function visit(row: number, column: number): void {
    const index = (row - highest) * columns + column;
    if (row < highest || row > rows || column < 0 || column + wide > columns || seen[index]) return;
    seen[index] = 1;
    if (isOpen(row, column)) pending.push(row, column);
  }

  visit(rows, 0);
  while (pending.length > 0) {
    const column = pending.pop()!;
    const row = pending.pop()!;
    top ||= row === highest;
    for (let down = Math.max(0, row); down < Math.min(rows, row + tall); down++) {
      for (let across = column; across < column + wide; across++) cells[down * columns + across] = 1;
    }
    visit(row - 1, column);
    visit(row + 1, column);
    visit(row, column - 1);
    visit(row, column + 1);
  }
  return { cells, top };
}
