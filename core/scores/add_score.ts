import { orThrow } from "../data/errors.ts";
import { checkEntry } from "./entries.ts";
import { type BoardId, placeEntry, type Placing, type ScoreEntry, type ScoreTable } from "./table.ts";

/** Returns a new table with the entry in its place, if it has one. Throws a `RangeError` for a bad name or score. */
export function addScore(
  table: ScoreTable,
  board: BoardId,
  entry: Pick<ScoreEntry, "name" | "score"> & Partial<ScoreEntry>,
): Placing {
  const checked = orThrow(() => checkEntry(entry), (cause) => new RangeError(`Cannot add the score: ${cause}`));
  return placeEntry(table, board, checked);
}
