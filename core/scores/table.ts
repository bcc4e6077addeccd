import type { Setup } from "../game/progress.ts";
import { isCampaign } from "../levels/campaign.ts";
import type { Level } from "../levels/level.ts";
import { hashLevelSet } from "../levels/packed.ts";

export const SCORES_VERSION = 1;
export const BOARD_SIZE = 10;

export interface ScoreEntry {
  readonly name: string;
  readonly score: number;
  /** The level reached, where that is known. */
  readonly level: number | null;
  /** The time taken, where that is known. */
  readonly seconds: number | null;
  /** ISO 8601, where that is known. */
  readonly date: string | null;
  /** Whether a replay was run again and gave this score. */
  readonly verified: boolean;
  /** Identifies the game, so that it is entered once. */
  readonly game?: string;
}

/** What makes scores comparable. */
export interface BoardId {
  readonly rules: number;
  readonly mode: string;
  readonly difficulty: string;
  /** A hash of the level set's gameplay, or `generated`. */
  readonly set: string;
  /** A name for the level set that a person can recognise. */
  readonly title: string;
}

export interface Board extends BoardId {
  /** Best first, and the earlier first on a tie. */
  readonly entries: readonly ScoreEntry[];
}

export interface ScoreTable {
  readonly version: number;
  readonly boards: readonly Board[];
}

export interface Placing {
  readonly table: ScoreTable;
  /** From 1, or `null` outside the top ten. */
  readonly rank: number | null;
  /** The game was on the board already, and nothing has changed. */
  readonly duplicate: boolean;
}

export function createScoreTable(): ScoreTable {
  return { version: SCORES_VERSION, boards: [] };
}

function titleOf(levels: readonly Level[], set: string): string {
  if (isCampaign(set)) return "The campaign";
  const [{ name, columns, rows }] = levels;
  const first = name.slice(0, 60) || `Untitled ${columns} × ${rows}`;
  return levels.length > 1 ? `${first} and ${levels.length - 1} more` : first;
}

export function boardOfSetup({ rules, mode, difficulty, levels }: Setup): BoardId {
  const set = levels.length > 0 ? hashLevelSet(levels) : "generated";
  return { rules: rules.version, mode, difficulty, set, title: levels.length > 0 ? titleOf(levels, set) : "Generated" };
}

/** Equal for the same board, whatever its title. */
export function boardKey({ rules, mode, difficulty, set }: BoardId): string {
  return JSON.stringify([rules, mode, difficulty, set]);
}

export function isSameBoard(one: BoardId, other: BoardId): boolean {
  return one.set === other.set && boardKey(one) === boardKey(other);
}

/** A board's entries, best first. */
export function topScores(table: ScoreTable, board: BoardId): readonly ScoreEntry[] {
  return table.boards.find((other) => isSameBoard(board, other))?.entries ?? [];
}

/** A board with no entries is left out. */
export function withEntries(table: ScoreTable, id: BoardId, entries: readonly ScoreEntry[]): ScoreTable {
  const known = table.boards.some((board) => isSameBoard(board, id));
  const boards = (known ? table.boards : [...table.boards, { ...id, entries }])
    .map((board) => isSameBoard(board, id) ? { ...board, entries } : board);
  return { ...table, boards: boards.filter((board) => board.entries.length > 0) };
}

export function placeEntry(table: ScoreTable, board: BoardId, entry: ScoreEntry): Placing {
  const entries = topScores(table, board);
  const earlier = entry.game ? entries.findIndex((other) => other.game === entry.game) : -1;
  if (earlier >= 0) return { table, rank: earlier + 1, duplicate: true };
  const place = entries.filter((other) => other.score >= entry.score).length;
  if (place >= BOARD_SIZE) return { table, rank: null, duplicate: false };
  const ranked = entries.toSpliced(place, 0, entry).slice(0, BOARD_SIZE);
  return { table: withEntries(table, board, ranked), rank: place + 1, duplicate: false };
}
