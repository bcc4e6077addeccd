// How many shown entries a board has in each range of scores, at several widths. Counting the entries above a score
// would take longer the more there are; adding up ranges takes at most 32 rows of each width.
import { places, type Queries } from "./database.ts";

const ROWS_AT_A_TIME = 500;
const FAN = 32;
const WIDTHS = [0, 1, 2, 3, 4, 5].map((power) => FAN ** power);

/** Counts these scores in, or with a `sign` of -1 out. */
export async function tally(queries: Queries, board: number, scores: readonly number[], sign: 1 | -1): Promise<void> {
  const rows = WIDTHS.flatMap((width) => {
    const counts = new Map<number, number>();
    for (const bucket of scores.map((score) => Math.floor(score / width))) {
      counts.set(bucket, (counts.get(bucket) ?? 0) + sign);
    }
    return [...counts].map(([bucket, entries]) => [board, width, bucket, entries]);
  });
  for (let from = 0; from < rows.length; from += ROWS_AT_A_TIME) {
    const some = rows.slice(from, from + ROWS_AT_A_TIME);
    await queries.query(
      `INSERT INTO breakout_tallies VALUES ${some.map((row) => `(${places(row)})`).join()}
      ON CONFLICT (board, width, bucket) DO UPDATE SET entries = breakout_tallies.entries + excluded.entries`,
      ...some.flat(),
    );
  }
  // The wider ranges are few, and soon filled again.
  const emptied = "DELETE FROM breakout_tallies WHERE board = ? AND width = 1 AND bucket = ? AND entries = 0";
  if (sign < 0) { for (const score of scores) await queries.query(emptied, board, score); }
}

/** How many shown entries have this score or more. */
export async function countFrom(queries: Queries, board: number, score: number): Promise<number> {
  const ranges = WIDTHS.map((width) => {
    const bucket = Math.floor(score / width);
    const last = width === WIDTHS.at(-1) ? Number.MAX_SAFE_INTEGER : bucket - bucket % FAN + FAN - 1;
    return [board, width, width === 1 ? bucket : bucket + 1, last];
  });
  const sum =
    "(SELECT COALESCE(SUM(entries), 0) FROM breakout_tallies WHERE board = ? AND width = ? AND bucket BETWEEN ? AND ?)";
  const [{ total }] = await queries.query<{ total: number }>(
    `SELECT CAST(${ranges.map(() => sum).join(" + ")} AS BIGINT) AS total`,
    ...ranges.flat(),
  );
  return total;
}
