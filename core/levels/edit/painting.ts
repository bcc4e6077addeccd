// Changes to a level's cells. Each gives a new level, which shares the rows that it leaves alone.
import { AROUND } from "../../engine/wall/grid.ts";
import type { Drop } from "../formats/format.ts";
import { type Cell, type Latent, type Level, makeLevel, withoutDrop } from "../level.ts";
import { brickKey } from "../spelling.ts";

export type Spot = readonly [row: number, column: number];

/** A brick or `null` to erase, or else a capsule to pin, or with `{}` to unpin. */
export type Brush = { readonly brick: Cell | null } | { readonly pin: Drop };

/** Finds the capsule that is pinned to a cell, whether or not it has a brick. */
export function pinsOf({ cells, columns, latent = [] }: Level): (row: number, column: number) => Drop | undefined {
  const onEmpty = new Map(latent.map((pin) => [pin.row * columns + pin.column, pin]));
  return (row, column) => {
    const cell = cells[row]?.[column];
    const { drop, bonus } = (cell === null ? onEmpty.get(row * columns + column) : cell) ?? {};
    return drop ? { drop, ...bonus && { bonus } } : undefined;
  };
}

export function spotsWhere(level: Level, test: (cell: Cell | null, row: number, column: number) => unknown): Spot[] {
  const spots: Spot[] = [];
  level.cells.forEach((cells, row) =>
    cells.forEach((cell, column) => test(cell, row, column) && spots.push([row, column]))
  );
  return spots;
}

export function isBesideGrowing({ cells }: Level, row: number, column: number): boolean {
  return AROUND.some(([down, across]) => cells[row + down]?.[column + across]?.kind === "growing");
}

/** `latent` may be in any order, and lie outside the cells. */
export function withCells(level: Level, cells: Level["cells"], latent: readonly Latent[] = []): Level {
  const { latent: _old, ...settings } = level;
  const inside = latent.filter(({ row, column }) => cells[row]?.[column] === null)
    .sort((one, other) => one.row - other.row || one.column - other.column);
  return makeLevel(cells, { ...settings, ...inside.length > 0 && { latent: inside } });
}

/** A new brick keeps the cell's capsule. An empty cell takes one only where a brick can grow. */
export function paintSpots(level: Level, spots: readonly Spot[], brush: Brush): Level {
  const cells = [...level.cells] as (Cell | null)[][];
  const latent = new Map(level.latent?.map((pin) => [`${pin.row},${pin.column}`, pin]));
  const pinAt = pinsOf(level);
  for (const [row, column] of spots) {
    if (cells[row] === level.cells[row]) cells[row] = [...cells[row]];
    const old = level.cells[row][column];
    const brick = "brick" in brush ? brush.brick : old && withoutDrop(old);
    const pin = "pin" in brush ? brush.pin : brush.brick?.toughness && pinAt(row, column);
    cells[row][column] = brick && pin ? { ...brick, ...pin } : brick;
    if (latent.size > 0) latent.delete(`${row},${column}`);
    if (!brick && pin && pin.drop && isBesideGrowing(level, row, column)) {
      latent.set(`${row},${column}`, { row, column, ...pin } as Latent);
    }
  }
  return withCells(level, cells, [...latent.values()]);
}

/** With no gap, however far apart the two are. */
export function lineBetween([fromRow, fromColumn]: Spot, [toRow, toColumn]: Spot): Spot[] {
  const steps = Math.max(1, Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn));
  const along = (from: number, to: number, step: number): number => Math.round(from + (to - from) * step / steps);
  return Array.from(
    { length: steps + 1 },
    (_, step) => [along(fromRow, toRow, step), along(fromColumn, toColumn, step)],
  );
}

export function boxBetween(level: Level, one: Spot, other: Spot): Spot[] {
  const isBetween = (value: number, axis: number): boolean => (value - one[axis]) * (value - other[axis]) <= 0;
  return spotsWhere(level, (_, row, column) => isBetween(row, 0) && isBetween(column, 1));
}

/** The cells that are joined to `start` by their sides, and have its brick. */
export function regionAround({ cells, columns }: Level, start: Spot): Spot[] {
  const keyAt = ([row, column]: Spot): string | null | undefined =>
    cells[row]?.[column] && brickKey(cells[row][column]);
  const key = keyAt(start);
  const region = new Map([[start[0] * columns + start[1], start]]);
  for (const [row, column] of region.values()) {
    for (const next of [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]] as const) {
      const index = next[0] * columns + next[1];
      if (!region.has(index) && keyAt(next) === key) region.set(index, next);
    }
  }
  return [...region.values()];
}

export function withMirrored({ columns }: Level, spots: readonly Spot[]): Spot[] {
  return [...spots, ...spots.map(([row, column]): Spot => [row, columns - 1 - column])];
}

/** Cuts or pads on the right and at the bottom, after moving everything by `down` and `across`. */
export function reframe(level: Level, rows: number, columns: number, [down, across]: Spot = [0, 0]): Level {
  const cells = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => level.cells[row - down]?.[column - across] ?? null),
  );
  return withCells(
    level,
    cells,
    level.latent?.map((pin) => ({ ...pin, row: pin.row + down, column: pin.column + across })),
  );
}

export function blankLevel(name = ""): Level {
  return reframe(makeLevel([[null]], { name }), 14, 13);
}
