// The service's store in SQLite or PostgreSQL: each name's best game on each board, with its replay.
import type { BoardId, Category, ScoreEntry } from "../../../core/scores/table.ts";
import { nextTurn } from "../../turns.ts";
import type { Admission, ScoreStore, StoredBoard } from "../store.ts";
import type { Database, Queries } from "./database.ts";
import { dropExcessReplays, makeRoomForEntry, STORAGE_LIMITS, type StorageLimits, totalsOf } from "./limits.ts";
import {
  boardRowFor,
  boardRows,
  deleteEntry,
  type EntryRow,
  entryRows,
  insertEntries,
  type Kept,
  replayOfEntry,
  sameGames,
  topTenOf,
} from "./rows.ts";
import { migrate } from "./schema.ts";
import { countFrom } from "./tallies.ts";

const BOARDS_AT_A_TIME = 20;

async function positionOf(queries: Queries, { id, board, score }: EntryRow): Promise<number> {
  const [{ ties }] = await queries.query<{ ties: number }>(
    "SELECT COUNT(*) AS ties FROM breakout_entries WHERE board = ? AND shown = 1 AND score = ? AND id < ?",
    board,
    score,
    id,
  );
  return await countFrom(queries, board, score + 1) + ties + 1;
}

export class SqlStore implements ScoreStore {
  private constructor(readonly database: Database, readonly limits: StorageLimits) {}

  static async open(database: Database, limits = STORAGE_LIMITS): Promise<SqlStore> {
    await migrate(database).catch(async (error) => {
      await database.close();
      throw error;
    });
    return new SqlStore(database, limits);
  }

  get name(): string {
    return this.database.name;
  }

  async boards(filter: Partial<Category> = {}): Promise<StoredBoard[]> {
    const boards: StoredBoard[] = [];
    for (const row of await boardRows(this.database, filter)) {
      // SQLite answers on this thread.
      if (boards.push(await topTenOf(this.database, row)) % BOARDS_AT_A_TIME === 0) await nextTurn();
    }
    return boards.filter(({ entries }) => entries.length > 0);
  }

  async enter(id: BoardId, entry: ScoreEntry, replay?: Uint8Array): Promise<Admission> {
    await using transaction = await this.database.beginWriting();
    const board = await boardRowFor(transaction, id, true);
    const fitting = replay && replay.length <= this.limits.replayBytes ? replay : undefined;
    const placing = await this.#place(transaction, board.id, { entry, replay: fitting });
    const admission = { ...placing, board: await topTenOf(transaction, board) };
    await transaction.commit();
    return admission;
  }

  async #place(queries: Queries, board: number, kept: Kept): Promise<Omit<Admission, "board">> {
    const { name, score } = kept.entry;
    const [twin] = await sameGames(queries, board, [kept.entry]);
    if (twin) {
      const position = twin.shown ? await positionOf(queries, twin) : null;
      return { outcome: "duplicate", position, best: twin.score, holder: twin.name };
    }
    const own = (await entryRows(queries, "name = ? AND board = ?", name, board)).find(({ shown }) => shown);
    if (own && own.score >= score) {
      return { outcome: "surpassed", position: await positionOf(queries, own), best: own.score };
    }
    // It comes after all that have as much.
    const position = await countFrom(queries, board, score) + 1;
    if (own) await deleteEntry(queries, own);
    else if (!await makeRoomForEntry(queries, board, score, this.limits)) {
      return { outcome: "missed", position, best: score };
    }
    await insertEntries(queries, board, [{ ...kept, isShown: true }]);
    await dropExcessReplays(queries, this.limits);
    return { outcome: "entered", position, best: score };
  }

  async replayOf(id: string): Promise<Uint8Array | undefined> {
    return /^[1-9]\d{0,14}$/.test(id) ? await replayOfEntry(this.database, Number(id)) : undefined;
  }

  async check(): Promise<void> {
    await totalsOf(this.database);
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
