// The score functions that take a library user's own values, and so check them.
import { orThrow } from "../data.ts";
import { type GameOptions, setupOf } from "../game/game.ts";
import { checkEntry } from "./entries.ts";
import { type BoardId, boardOfSetup, placeEntry, type Placing, type ScoreEntry, type ScoreTable } from "./table.ts";

/** The board that a game with these options belongs on. */
export function boardFor(options: GameOptions = {}): BoardId {
  return boardOfSetup(setupOf(options));
}

/** Returns a new table with the entry in its place, if it has one. Throws a `RangeError` for a bad name or score. */
export function addScore(
  table: ScoreTable,
  board: BoardId,
  entry: Pick<ScoreEntry, "name" | "score"> & Partial<ScoreEntry>,
): Placing {
  const checked = orThrow(() => checkEntry(entry), (cause) => new RangeError(`Cannot add the score: ${cause}`));
  return placeEntry(table, board, checked);
}
