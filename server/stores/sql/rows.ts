// Reading and writing rows. Every change goes through here, so the tallies and totals stay true.
import { BOARD_FIELDS, BOARD_SIZE, type BoardId, type Category, type ScoreEntry } from "../../../core/scores/table.ts";
import type { StoredBoard } from "../store.ts";
import { places, type Queries, type Value } from "./database.ts";
import { tally } from "./tallies.ts";

export interface BoardRow extends BoardId {
  readonly id: number;
}

export interface EntryRow extends Omit<ScoreEntry, "verified" | "game" | "course"> {
  readonly id: number;
  readonly board: number;
  readonly shown: number;
  readonly verified: number;
  readonly game: string | null;
  readonly course: string | null;
  /** Of its replay, if it has one. */
  readonly size: number | null;
}

/** An entry with its replay, gzipped. */
export interface Kept {
  readonly entry: ScoreEntry;
  readonly replay?: Uint8Array;
}

const COLUMNS = { rules: "rules", mode: "mode", difficulty: "difficulty", set: "level_set" };
export const BEST_FIRST = "ORDER BY score DESC, id";

export function boardRows(queries: Queries, filter: Partial<Category>): Promise<BoardRow[]> {
  const fields = BOARD_FIELDS.filter((field) => filter[field] !== undefined);
  return queries.query(
    `SELECT id, rules, mode, difficulty, level_set AS "set", title FROM breakout_boards
    WHERE ${["TRUE", ...fields.map((field) => `${COLUMNS[field]} = ?`)].join(" AND ")} ORDER BY id`,
    ...fields.map((field) => filter[field]!),
  );
}

/** Makes it if it is new. With `retitles`, it follows a level that was renamed. */
export async function boardRowFor(queries: Queries, board: BoardId, retitles: boolean): Promise<BoardRow> {
  const [known] = await boardRows(queries, board);
  if (known && (known.title === board.title || !retitles)) return known;
  const [{ id }] = await queries.query<{ id: number }>(
    `INSERT INTO breakout_boards (rules, mode, difficulty, level_set, title) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (rules, mode, difficulty, level_set) DO UPDATE SET title = excluded.title RETURNING id`,
    ...BOARD_FIELDS.map((field) => board[field]),
    board.title,
  );
  return { ...board, id };
}

export function entryRows(queries: Queries, condition: string, ...values: Value[]): Promise<EntryRow[]> {
  return queries.query(
    `SELECT *, (SELECT size FROM breakout_replays WHERE entry = id) AS size FROM breakout_entries WHERE ${condition}`,
    ...values,
  );
}

export function entryOfRow({ name, score, level, seconds, date, verified, game, course }: EntryRow): ScoreEntry {
  return {
    name,
    score,
    level,
    seconds,
    date,
    verified: verified === 1,
    ...game !== null && { game },
    ...course !== null && { course },
  };
}

export function boardOfRows({ id: _id, ...board }: BoardRow, rows: readonly EntryRow[]): StoredBoard {
  return {
    ...board,
    entries: rows.map((row) => ({ ...entryOfRow(row), id: String(row.id), hasReplay: row.size !== null })),
  };
}

export async function topTenOf(queries: Queries, board: BoardRow): Promise<StoredBoard> {
  return boardOfRows(
    board,
    await entryRows(queries, `board = ? AND shown = 1 ${BEST_FIRST} LIMIT ${BOARD_SIZE}`, board.id),
  );
}

/** Those on a board that are one of these games, or a copy of one. */
export async function sameGames(queries: Queries, board: number, entries: readonly ScoreEntry[]): Promise<EntryRow[]> {
  const [games, courses] = (["game", "course"] as const).map((key) => entries.map((entry) => entry[key] ?? null));
  const rows = await entryRows(
    queries,
    `game IN (${places(games)}) OR course IN (${places(courses)})`,
    ...games,
    ...courses,
  );
  return rows.filter((row) => row.board === board);
}

function sum(values: readonly (number | null | undefined)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

async function addToTotals(queries: Queries, entries: number, bytes: number): Promise<void> {
  await queries.query(
    "UPDATE breakout_totals SET entries = entries + ?, replay_bytes = replay_bytes + ?",
    entries,
    bytes,
  );
}

/** An import gives its own `countIn`, and tallies once at its end: PostgreSQL slows at each rewrite of a row. */
export async function insertEntries(
  queries: Queries,
  board: number,
  items: readonly (Kept & { isShown: boolean })[],
  countIn = (scores: number[]): unknown => tally(queries, board, scores, 1),
): Promise<void> {
  if (items.length === 0) return;
  const rows = items.map((
    { isShown, entry: { name, score, level, seconds, date, verified, game, course } },
  ) => [board, Number(isShown), name, score, level, seconds, date, Number(verified), game ?? null, course ?? null]);
  const inserted = await queries.query<{ id: number }>(
    `INSERT INTO breakout_entries (board, shown, name, score, level, seconds, date, verified, game, course)
    VALUES ${rows.map((row) => `(${places(row)})`).join()} RETURNING id`,
    ...rows.flat(),
  );
  // The ids rise in the order of the rows, but need not come back in it.
  const ids = inserted.map(({ id }) => id).sort((one, other) => one - other);
  for (const [at, { replay }] of items.entries()) {
    if (replay) await queries.query("INSERT INTO breakout_replays VALUES (?, ?, ?)", ids[at], replay.length, replay);
  }
  await countIn(items.filter(({ isShown }) => isShown).map(({ entry }) => entry.score));
  await addToTotals(queries, items.length, sum(items.map(({ replay }) => replay?.length)));
}

export async function setShown(queries: Queries, { id, board, score }: EntryRow, isShown: boolean): Promise<void> {
  await queries.query("UPDATE breakout_entries SET shown = ? WHERE id = ?", Number(isShown), id);
  await tally(queries, board, [score], isShown ? 1 : -1);
}

export async function deleteReplay(queries: Queries, { id, size }: Pick<EntryRow, "id" | "size">): Promise<void> {
  if (size === null) return;
  await queries.query("DELETE FROM breakout_replays WHERE entry = ?", id);
  await addToTotals(queries, 0, -size);
}

export async function deleteEntry(queries: Queries, row: EntryRow): Promise<void> {
  await deleteReplay(queries, row);
  await queries.query("DELETE FROM breakout_entries WHERE id = ?", row.id);
  await tally(queries, row.board, row.shown ? [row.score] : [], -1);
  await addToTotals(queries, -1, 0);
}

/** Gives how many entries it had. */
export async function deleteBoard(queries: Queries, board: number): Promise<number> {
  const { entries, bytes } = await sizeOfBoard(queries, board);
  await queries.query(
    "DELETE FROM breakout_replays WHERE entry IN (SELECT id FROM breakout_entries WHERE board = ?)",
    board,
  );
  for (const table of ["entries", "tallies"]) {
    await queries.query(`DELETE FROM breakout_${table} WHERE board = ?`, board);
  }
  await queries.query("DELETE FROM breakout_boards WHERE id = ?", board);
  await addToTotals(queries, -entries, -bytes);
  return entries;
}

export async function sizeOfBoard(queries: Queries, board: number): Promise<{ entries: number; bytes: number }> {
  const [size] = await queries.query<{ entries: number; bytes: number }>(
    `SELECT COUNT(*) AS entries, CAST(COALESCE(SUM(size), 0) AS BIGINT) AS bytes
    FROM breakout_entries LEFT JOIN breakout_replays ON entry = id WHERE board = ?`,
    board,
  );
  return size;
}

export async function replayOfEntry(queries: Queries, id: number): Promise<Uint8Array | undefined> {
  return (await queries.query<{ gzipped: Uint8Array }>("SELECT gzipped FROM breakout_replays WHERE entry = ?", id))[0]
    ?.gzipped;
}
