import type { Fields } from "../../core/data/checks.ts";
import { readJson, readText } from "../../core/data/documents.ts";
import { DataError } from "../../core/data/errors.ts";
import { EXPORT_VERSION, MAX_SCORES_BYTES, parseScores } from "../../core/scores/file.ts";
import {
  type BoardId,
  boardKey,
  isSameResult,
  placeEntry,
  type ScoreTable,
  topScores,
} from "../../core/scores/table.ts";
import { withoutWrapping } from "../../core/text/wrapping.ts";
import type { Warn } from "./cells.ts";
import { rowsOfDump } from "./dump.ts";
import { jsonRows } from "./json_rows.ts";
import { readScoreRows, type ScoreRow } from "./rows.ts";
import { textRows } from "./text_rows.ts";

interface Merge {
  readonly table: ScoreTable;
  readonly added: number;
  readonly known: number;
  readonly missed: number;
}

/** All the scores or none. Throws a `DataError`. */
export function readScores(bytes: Uint8Array, fallback: BoardId, warn: Warn): ScoreRow[] {
  const text = readText(bytes, "a list of scores", MAX_SCORES_BYTES);
  const bare = withoutWrapping(text);
  if (!/^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/.test(bare)) return readScoreRows(textRows(text, warn), fallback, warn);
  const json = readJson(bare, "a list of scores", MAX_SCORES_BYTES) as Fields;
  const list = "boards" in json ? undefined : jsonRows(json);
  if (list) return readScoreRows(list, fallback, warn);
  if (json.version === EXPORT_VERSION) return rowsOfDump(json);
  const parsed = parseScores(bare);
  if (!parsed.ok) throw new DataError(parsed.error);
  return parsed.table.boards.flatMap(({ entries, ...board }) => entries.map((entry) => ({ board, entry })));
}

/** The rows are all of one board, and `before` holds no other. */
function mergeBoard(before: ScoreTable, rows: readonly ScoreRow[]): { table: ScoreTable; known: number } {
  const unmatched = [...topScores(before, rows[0].board)];
  let table = before;
  let known = 0;
  // A list need not know what a board is called.
  const board = before.boards[0] ?? rows[0].board;
  for (const { entry } of rows) {
    const twin = unmatched.findIndex((other) => isSameResult(entry, other));
    if (twin >= 0) unmatched.splice(twin, 1);
    const placing = twin >= 0 ? undefined : placeEntry(table, board, entry);
    if (placing && !placing.duplicate) table = placing.table;
    else known++;
  }
  return { table, known };
}

/** Importing a file twice adds nothing the second time. */
export function mergeScores(before: ScoreTable, rows: readonly ScoreRow[]): Merge {
  // A board at a time, so that the work does not grow with rows times boards.
  const boards = new Map(before.boards.map((board) => [boardKey(board), [board] as ScoreTable["boards"]]));
  let known = 0;
  for (const [key, own] of Map.groupBy(rows, ({ board }) => boardKey(board))) {
    const merged = mergeBoard({ ...before, boards: boards.get(key) ?? [] }, own);
    boards.set(key, merged.table.boards);
    known += merged.known;
  }
  const table = { ...before, boards: [...boards.values()].flat() };
  const standing = new Set(table.boards.flatMap((board) => board.entries));
  const added = rows.filter(({ entry }) => standing.has(entry)).length;
  return { table: added > 0 ? table : before, added, known, missed: rows.length - added - known };
}
