// The tables. Their names have a prefix, so that they can share a database with a site's own.
import { StoreError } from "../store.ts";
import type { Database, Queries } from "./database.ts";

/** Each takes the schema to the next version. One that has been released never changes. */
export const MIGRATIONS: readonly ((types: Database["types"]) => readonly string[])[] = [
  ({ id, bytes }) => [
    `CREATE TABLE breakout_boards (
      id ${id}, rules BIGINT NOT NULL, mode TEXT NOT NULL, difficulty TEXT NOT NULL, level_set TEXT NOT NULL,
      title TEXT NOT NULL, UNIQUE (rules, mode, difficulty, level_set))`,
    // Only a name's best entry is shown. The others came with an import, and are kept for an export.
    `CREATE TABLE breakout_entries (
      id ${id}, board BIGINT NOT NULL REFERENCES breakout_boards, shown INTEGER NOT NULL, name TEXT NOT NULL,
      score BIGINT NOT NULL, level BIGINT, seconds DOUBLE PRECISION, date TEXT, verified INTEGER NOT NULL,
      game TEXT, course TEXT)`,
    "CREATE INDEX breakout_entries_by_score ON breakout_entries (board, shown, score DESC, id)",
    "CREATE INDEX breakout_entries_by_name ON breakout_entries (name, board)",
    "CREATE INDEX breakout_entries_by_game ON breakout_entries (game)",
    "CREATE INDEX breakout_entries_by_course ON breakout_entries (course)",
    `CREATE TABLE breakout_replays (
      entry BIGINT PRIMARY KEY REFERENCES breakout_entries, size BIGINT NOT NULL, gzipped ${bytes} NOT NULL)`,
    `CREATE TABLE breakout_tallies (
      board BIGINT NOT NULL, width BIGINT NOT NULL, bucket BIGINT NOT NULL, entries BIGINT NOT NULL,
      PRIMARY KEY (board, width, bucket))`,
    "CREATE TABLE breakout_totals (entries BIGINT NOT NULL, replay_bytes BIGINT NOT NULL)",
    "INSERT INTO breakout_totals VALUES (0, 0)",
  ],
];

async function versionOf(queries: Queries): Promise<number> {
  const [row] = await queries.query<{ version: number }>("SELECT MAX(version) AS version FROM breakout_schema");
  return row.version ?? 0;
}

/** It holds the writers' lock, so servers that start together take turns, and all but one find nothing to do. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  if (await versionOf(database).catch(() => 0) === migrations.length) return;
  await using transaction = await database.beginWriting();
  await transaction.query("CREATE TABLE IF NOT EXISTS breakout_schema (version INTEGER PRIMARY KEY)");
  const found = await versionOf(transaction);
  if (found > migrations.length) {
    throw new StoreError(
      `cannot use ${database.name}: its schema, version ${found}, is newer than this release; upgrade`,
    );
  }
  for (let version = found + 1; version <= migrations.length; version++) {
    for (const statement of migrations[version - 1](database.types)) await transaction.query(statement);
    await transaction.query("INSERT INTO breakout_schema VALUES (?)", version);
  }
  await transaction.commit();
}
