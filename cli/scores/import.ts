import { DataError } from "../../core/data.ts";
import { MAX_SCORES_BYTES, parseScores } from "../../core/scores/file.ts";
import { type BoardId, placeEntry, type ScoreEntry, type ScoreTable, topScores } from "../../core/scores/table.ts";
import { readText } from "../../core/text.ts";
import { readScoreRows, type ScoreRow } from "./rows.ts";

export interface Merge {
  readonly table: ScoreTable;
  readonly added: number;
  readonly known: number;
  readonly missed: number;
}

/** Throws a `DataError`. */
export function readScores(bytes: Uint8Array, fallback: BoardId, warn: (message: string) => void): ScoreRow[] {
  const text = readText(bytes, "a list of scores", MAX_SCORES_BYTES);
  if (!/^\s*\{\s*("|\}|$)/.test(text)) return readScoreRows(text, fallback, warn);
  const parsed = parseScores(text);
  if (!parsed.ok) throw new DataError(parsed.error);
  return parsed.table.boards.flatMap(({ entries, ...board }) => entries.map((entry) => ({ board, entry })));
}

function isSame(one: ScoreEntry, other: ScoreEntry): boolean {
  // To the day only, since a spreadsheet rounds the time.
  return one.name === other.name && one.score === other.score && one.date?.slice(0, 10) === other.date?.slice(0, 10);
}

/** Importing a file twice adds nothing the second time. */
export function mergeScores(before: ScoreTable, rows: readonly ScoreRow[]): Merge {
  const matched = new Set<ScoreEntry>();
  let table = before;
  let known = 0;
  for (const { board, entry } of rows) {
    const twin = topScores(before, board).find((other) => !matched.has(other) && isSame(entry, other));
    const placing = twin ? undefined : placeEntry(table, board, entry);
    if (twin) matched.add(twin);
    if (placing && !placing.duplicate) table = placing.table;
    else known++;
  }
  const standing = new Set(table.boards.flatMap((board) => board.entries));
  const added = rows.filter(({ entry }) => standing.has(entry)).length;
  return { table, added, known, missed: rows.length - added - known };
}
