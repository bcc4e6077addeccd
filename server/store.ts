import type { ScoreTable } from "../core/scores/table.ts";

/** Where the service keeps its scores. */
export interface TableStore {
  read(): Promise<ScoreTable>;
  /** Reads, changes and writes the table, with no other writer in between. */
  update<Result extends { readonly table: ScoreTable }>(change: (table: ScoreTable) => Result): Promise<Result>;
}
