// Where a ball can get to from the paddle, breaking what can be broken.
import type { Brick, Reach, Wall } from "../world.ts";
import { isBreakable } from "./wall.ts";

export function reachOf(wall: Wall, radius: number): Reach {
  return wall.reach ??= startFlood(wall, radius).spread();
}

export function isInReach(wall: Wall, reach: Reach, brick: Brick): boolean {
  return reach.cells[brick.row * wall.columns + brick.column] === 1;
}

export interface Flood {
  /** Goes as far as it can. `onCell` hears of each cell that it gets to, once, by its index. */
  spread(onCell?: (index: number) => void): Reach;
  /** Says that a solid brick has gone, so that the next `spread` tries that place again. */
  reopen(row: number, column: number): void;
}

const [UNSEEN, BLOCKED, REACHED] = [0, 1, 2];

/** Slides the smallest block of cells that holds a ball over the grid, from below. */
export function startFlood(wall: Wall, radius: number): Flood {
  const { columns, rows } = wall;
  const wide = Math.min(columns, Math.floor(2 * radius / wall.cellWidth) + 1);
  const tall = Math.floor(2 * radius / wall.cellHeight) + 1;
  const highest = wall.top > 0 ? -tall : 0;
  const cells = new Uint8Array(columns * rows);
  /** By the block's top left cell. */
  const places = new Uint8Array(columns * (rows + 1 - highest));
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

  function visit(row: number, column: number, ifItIs = UNSEEN): void {
    const index = (row - highest) * columns + column;
    if (row < highest || row > rows || column < 0 || column + wide > columns || places[index] !== ifItIs) return;
    places[index] = isOpen(row, column) ? REACHED : BLOCKED;
    if (places[index] === REACHED) pending.push(row, column);
  }

  function cover(row: number, column: number, onCell: ((index: number) => void) | undefined): void {
    for (let down = Math.max(0, row); down < Math.min(rows, row + tall); down++) {
      for (let index = down * columns + column; index < down * columns + column + wide; index++) {
        if (cells[index] === 0) onCell?.(index);
        cells[index] = 1;
      }
    }
  }

  visit(rows, 0);
  return {
    spread(onCell): Reach {
      while (pending.length > 0) {
        const column = pending.pop()!;
        const row = pending.pop()!;
        top ||= row === highest;
        cover(row, column, onCell);
        visit(row - 1, column);
        visit(row + 1, column);
        visit(row, column - 1);
        visit(row, column + 1);
      }
      return { cells, top };
    },
    reopen(row, column): void {
      for (let down = row - tall + 1; down <= row; down++) {
        for (let across = column - wide + 1; across <= column; across++) visit(down, across, BLOCKED);
      }
    },
  };
}
