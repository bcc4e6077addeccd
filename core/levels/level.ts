/** One brick of a level, before play. */
export interface Cell {
  /** `plain`, `unbreakable`, `wall`, `super`, `rainbow`, `power`, `dud`, `hidden`, `healing` or `growing`. */
  readonly kind: string;
  /** The hits it takes when whole; 0 for the kinds that ordinary hits do not break. */
  readonly toughness: number;
  /** The hits it starts with, where that is less than `toughness`. */
  readonly hits?: number;
  /** A power brick's letter. */
  readonly power?: string;
  /** `#rrggbb`, in place of the kind's own colour. */
  readonly color?: string;
  /** The capsule pinned to it: a capsule's kind, `random` or `none`. */
  readonly drop?: string;
  /** What a pinned `points` capsule is worth, in place of the usual bonus. */
  readonly bonus?: number;
}

/** A level as plain data. */
export interface Level {
  readonly name: string;
  readonly author: string;
  readonly rows: number;
  readonly columns: number;
  /** Rows from the top; `null` is an empty cell. */
  readonly cells: readonly (readonly (Cell | null)[])[];
  /** Seconds between two steps down, or 0 for no descent. */
  readonly descent: number;
  readonly boss: boolean;
  readonly streak: boolean;
  /** The percentage of bricks that drop a capsule, or `null` for the rules' own. */
  readonly dropRate: number | null;
}

export type LevelSettings = Omit<Level, "rows" | "columns" | "cells">;

export const DEFAULT_SETTINGS: LevelSettings = {
  name: "",
  author: "",
  descent: 0,
  boss: false,
  streak: false,
  dropRate: null,
};

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_LEVELS = 5000;
/** In one file. Only padding gets there: a file of the largest size has fewer characters. */
export const MAX_CELLS = 5_000_000;
export const MAX_SIDE = 100;
export const MAX_TOUGHNESS = 999;
export const MAX_DESCENT_SECONDS = 3600;
export const BONUSES: readonly number[] = [200, 500, 1000, 2000, 5000, 10000];

export function makeLevel(cells: Level["cells"], settings: Partial<LevelSettings> = {}): Level {
  return { ...DEFAULT_SETTINGS, ...settings, rows: cells.length, columns: cells[0].length, cells };
}

export function isPlayable(level: Level): boolean {
  return level.boss || level.cells.some((row) => row.some((cell) => cell !== null && cell.toughness > 0));
}

/** Equal for two cells that play alike, whatever their colour. */
export function gameplayKey(cell: Cell | null): string {
  return cell ? [cell.kind, cell.toughness, cell.hits, cell.power, cell.drop, cell.bonus].join(":") : "";
}
