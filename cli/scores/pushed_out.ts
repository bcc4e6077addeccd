import type { ScoreTable } from "../../core/scores/table.ts";
import { describeBoard } from "../reporters/scores.ts";
import { harmless, inform } from "../terminal.ts";
import type { ScoreStore } from "./store.ts";

/** Changes the table, and tells of each entry that the change has pushed out of its top ten. */
export async function updateAndTell<Result extends { readonly table: ScoreTable }>(
  store: ScoreStore,
  change: (table: ScoreTable) => Result,
): Promise<Result> {
  const result = await store.update((table) => ({ ...change(table), before: table }));
  const standing = new Set(result.table.boards.flatMap((board) => board.entries));
  for (const board of result.before.boards) {
    for (const { name, score } of board.entries.filter((entry) => !standing.has(entry))) {
      inform(`${harmless(name)}, with ${score}, drops out of the top ten of ${describeBoard(board)}`);
    }
  }
  return result;
}
