import type { Replay } from "../../core/replay/replay.ts";
import { type Board, BOARD_SIZE, type BoardId, type ScoreEntry } from "../../core/scores/table.ts";
import type { Database } from "../../server/stores/sql/database.ts";
import { addPages, type Page, readPages } from "../../server/stores/sql/moving.ts";
import {
  BEST_FIRST,
  boardOfRows,
  boardRows,
  deleteBoard,
  deleteEntry,
  type EntryRow,
  entryRows,
  setShown,
  sizeOfBoard,
} from "../../server/stores/sql/rows.ts";
import type { SqlStore } from "../../server/stores/sql/sql_store.ts";
import type { Admission, StoredBoard } from "../../server/stores/store.ts";
import { packReplay } from "./dump.ts";
import type { Imported, Ledger, Wanted } from "./ledger.ts";

/** Even with the longest names, so many are within the size of a score file. */
const MOST_BOARDS_IN_FILE = 3000;

export class DatabaseLedger implements Ledger {
  readonly exists = true;
  readonly #database: Database;

  constructor(readonly store: SqlStore) {
    this.#database = store.database;
  }

  get name(): string {
    return this.store.name;
  }

  boards(): Promise<readonly Board[]> {
    return this.store.boards();
  }

  enter(board: BoardId, entry: ScoreEntry, replay?: Replay): Promise<Admission> {
    return this.store.enter(board, entry, replay && packReplay(replay));
  }

  async select(category: Board, { name, score, rank, id }: Wanted): Promise<Board> {
    const [board] = await boardRows(this.#database, category);
    if (!board) return { ...category, entries: [] };
    const found =
      await (rank
        ? entryRows(this.#database, `board = ? AND shown = 1 ${BEST_FIRST} LIMIT 1 OFFSET ${rank - 1}`, board.id)
        : id
        ? entryRows(this.#database, "id = ?", /^\d{1,15}$/.test(id) ? Number(id) : 0)
        : entryRows(this.#database, "name = ? AND board = ?", name!, board.id));
    const fits = (row: EntryRow): boolean =>
      row.board === board.id && row.name === (name ?? row.name) && row.score === (score ?? row.score) &&
      String(row.id) === (id ?? String(row.id));
    return boardOfRows(board, found.filter(fits));
  }

  /** Where a name has a lesser entry from an import, that takes the place of its best. */
  async remove(doomed: readonly Board[]): Promise<void> {
    await using transaction = await this.#database.beginWriting();
    for (const { id } of (doomed as StoredBoard[]).flatMap(({ entries }) => entries)) {
      const [row] = await entryRows(transaction, "id = ?", Number(id));
      if (!row) continue;
      await deleteEntry(transaction, row);
      const rest = await entryRows(transaction, "name = ? AND board = ?", row.name, row.board);
      const [next] = rest.sort((one, other) => other.score - one.score || one.id - other.id);
      if (next && !next.shown) await setShown(transaction, next, true);
    }
    await transaction.commit();
  }

  async #sizesOf(boards: readonly Board[]): Promise<{ entries: number; bytes: number }[]> {
    const sizes = [];
    for (const board of boards) {
      for (const { id } of await boardRows(this.#database, board)) sizes.push(await sizeOfBoard(this.#database, id));
    }
    return sizes;
  }

  async count(boards: readonly Board[]): Promise<number> {
    return (await this.#sizesOf(boards)).reduce((sum, { entries }) => sum + entries, 0);
  }

  async clear(boards: readonly Board[]): Promise<number> {
    await using transaction = await this.#database.beginWriting();
    let removed = 0;
    for (const board of boards) {
      for (const { id } of await boardRows(transaction, board)) removed += await deleteBoard(transaction, id);
    }
    await transaction.commit();
    return removed;
  }

  async add(pages: AsyncIterable<Page>): Promise<Imported> {
    const { read, added } = await addPages(this.#database, pages);
    return { read, added, known: read - added, missed: 0 };
  }

  async fitsScoreFile(boards: readonly Board[]): Promise<boolean> {
    return boards.length <= MOST_BOARDS_IN_FILE &&
      (await this.#sizesOf(boards)).every(({ entries, bytes }) => entries <= BOARD_SIZE && bytes === 0);
  }

  pages(boards: readonly Board[], wantsReplays: boolean): AsyncIterable<Page> {
    return readPages(this.#database, boards, wantsReplays);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.store.close();
  }
}
