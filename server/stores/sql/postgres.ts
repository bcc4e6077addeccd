import { createRequire } from "node:module";
import type { Pool, PoolClient } from "pg";
import { StoreError } from "../store.ts";
import { type Database, PATIENCE_MILLISECONDS, type Transaction, type Value } from "./database.ts";

/** The key of the advisory lock that writers take. Any number does that no other program uses: this is "BREAKOUT". */
const WRITERS_LOCK = "4778958301332198740";
/** During an import there are no statistics yet, and the planner would read the whole table for each page. */
const BY_INDEX = "SET LOCAL enable_seqscan = off; SET LOCAL jit = off";
const BIGINT = 20;
const BAD_URL = "the database's address is not like postgres://user:password@host/name; " +
  "in a password, write / as %2F, ? as %3F and # as %23";

/** The address without its password, which may be in the query too. */
function nameOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // An @ further on means that part of the password has been taken for the host.
  if (!url || (url.pathname + url.hash + [...url.searchParams.keys()]).includes("@")) throw new StoreError(BAD_URL);
  return `postgres://${url.username && `${url.username}@`}${url.host}${url.pathname}`;
}

function numbered(statement: string): string {
  let count = 0;
  return statement.replaceAll("?", () => `$${++count}`);
}

/** Not `import`, with which Deno lets a package have only what it must depend on. */
function driverFor(name: string): typeof import("pg") {
  try {
    return createRequire(import.meta.url)("pg");
  } catch {
    throw new StoreError(`cannot open ${name}: PostgreSQL needs its driver; run "npm install pg"`);
  }
}

export function openPostgres(address: string): Database {
  const name = nameOf(address);
  const pg = driverFor(name);

  function fail(error: Error & { errors?: Error[] }): never {
    throw new StoreError(`cannot use ${name}: ${(error.errors?.[0] ?? error).message}`, true);
  }

  function poolOf(max: number): Pool {
    const getTypeParser = (type: number): unknown => type === BIGINT ? Number : pg.types.getTypeParser(type);
    // A connection that breaks fails its query, if it has one. The pool then makes another.
    return new pg.Pool({
      connectionString: address,
      application_name: "breakout",
      max,
      allowExitOnIdle: true,
      connectionTimeoutMillis: PATIENCE_MILLISECONDS,
      query_timeout: 2 * PATIENCE_MILLISECONDS,
      types: { getTypeParser } as never,
    }).on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  async function ask<Row>(client: Pool | PoolClient, statement: string, values: readonly Value[]): Promise<Row[]> {
    // PostgreSQL's text cannot hold a zero.
    const storable = values.map((value) => typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value);
    return (await client.query(numbered(statement), storable).catch(fail)).rows;
  }

  async function begin(pool: Pool, statements: string): Promise<Transaction> {
    const client = await pool.connect().catch(fail);
    await client.query(statements).catch((error) => {
      client.release(true);
      fail(error);
    });
    let isOpen = true;
    return {
      query: (statement, ...values) => ask(client, statement, values),
      commit: () => ask(client, "COMMIT", []).then(() => void (isOpen = false)),
      // Closing the connection rolls back too, and does not wait for a database that hangs.
      [Symbol.asyncDispose]: () => Promise.resolve(client.release(isOpen)),
    };
  }

  // Two, so that writers who wait for each other keep no reader waiting.
  const [readers, writers] = [poolOf(4), poolOf(2)];
  return {
    name,
    types: { id: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", bytes: "BYTEA" },
    query: (statement, ...values) => ask(readers, statement, values),
    beginWriting: () =>
      begin(
        writers,
        `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = ${PATIENCE_MILLISECONDS};
        SET LOCAL idle_in_transaction_session_timeout = ${4 * PATIENCE_MILLISECONDS};
        ${BY_INDEX}; SELECT pg_advisory_xact_lock(${WRITERS_LOCK})`,
      ),
    beginReading: () => begin(readers, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
    close: () => Promise.all([readers.end(), writers.end()]).then(() => {}),
  };
}
