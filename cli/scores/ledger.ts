// What the score commands do, whether on the score file or on the service's database.
import type { Replay } from "../../core/replay/replay.ts";
import type { Board, BoardId, ScoreEntry } from "../../core/scores/table.ts";
import type { Page } from "../../server/stores/sql/moving.ts";
import type { Admission } from "../../server/stores/store.ts";

/** Which entries to remove. What is left out fits all. */
export interface Wanted {
  readonly name?: string;
  readonly score?: number;
  readonly rank?: number;
  readonly id?: string;
}

export interface Imported {
  readonly read: number;
  readonly added: number;
  readonly known: number;
  readonly missed: number;
}

export interface Ledger extends AsyncDisposable {
  readonly name: string;
  readonly exists: boolean;
  /** The top ten of each. */
  boards(): Promise<readonly Board[]>;
  enter(board: BoardId, entry: ScoreEntry, replay?: Replay): Promise<Admission>;
  /** The board with those of its entries that fit, in or beyond its top ten. */
  select(board: Board, selection: Wanted): Promise<Board>;
  /** Takes what `select` gave. */
  remove(doomed: readonly Board[]): Promise<void>;
  /** How many entries these boards have in all. */
  count(boards: readonly Board[]): Promise<number>;
  /** Gives how many entries went. */
  clear(boards: readonly Board[]): Promise<number>;
  add(pages: AsyncIterable<Page>): Promise<Imported>;
  /** Whether a score file can hold all that these boards have. */
  fitsScoreFile(boards: readonly Board[]): Promise<boolean>;
  pages(boards: readonly Board[], wantsReplays: boolean): AsyncIterable<Page> | Iterable<Page>;
}
