import type { Level } from "../../levels/level.ts";
import type { Point, Rules, Wall } from "../world.ts";
import { cellBox, type GridShape } from "./grid.ts";

/** As `Wall.portals`. `firstRow` is the grid's row that the level's first lies on. */
export function pairPortals(level: Level, rules: Rules, firstRow: number): Map<number, number> | null {
  const partners = new Map<number, number>();
  const waiting = new Map<number | undefined, number>();
  level.cells.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      if (cell?.toughness !== 0 || !rules.brickTypes[cell.kind].isPortal) return;
      const index = (firstRow + row) * level.columns + column;
      const partner = waiting.get(cell.pair) ?? index;
      partners.set(partner, index).set(index, partner);
      if (partner === index) waiting.set(cell.pair, index);
      else waiting.delete(cell.pair);
    })
  );
  return partners.size > 0 ? partners : null;
}

export function centreOfCell(grid: GridShape, index: number): Point {
  const { left, top, right, bottom } = cellBox(grid, Math.floor(index / grid.columns), index % grid.columns);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** A portal's centre, and a number that it shares with its partner alone, from 0. */
export interface PortalState {
  readonly x: number;
  readonly y: number;
  readonly pair: number;
}

export function portalStates(grid: GridShape, portals: Wall["portals"]): PortalState[] {
  return [...portals ?? []].filter(([one, other]) => one <= other).flatMap((ends, pair) =>
    [...new Set(ends)].map((index) => ({ ...centreOfCell(grid, index), pair }))
  );
}
