// A whole table out of a database and into one, a page at a time.
import { type BoardId, type Category, isSameResult, type ScoreEntry } from "../../../core/scores/table.ts";
import { type Database, places, type Queries } from "./database.ts";
import {
  BEST_FIRST,
  boardRowFor,
  boardRows,
  entryOfRow,
  type EntryRow,
  entryRows,
  insertEntries,
  type Kept,
  replayOfEntry,
  sameGames,
  setShown,
} from "./rows.ts";
import { tally } from "./tallies.ts";

export const PAGE_ENTRIES = 500;

/** Entries of one board. */
export interface Page {
  readonly board: BoardId;
  readonly items: readonly Kept[];
}

/** Every entry as of one moment, best first. A page ends with a replay, to keep it small. */
export async function* readPages(
  database: Database,
  boards: readonly Category[],
  wantsReplays: boolean,
): AsyncGenerator<Page> {
  await using snapshot = await database.beginReading();
  for (const category of boards) {
    for (const { id, ...board } of await boardRows(snapshot, category)) {
      const ids = await snapshot.query<{ id: number }>(
        "SELECT id FROM breakout_entries WHERE board = ? ORDER BY score DESC, id",
        id,
      );
      for (let from = 0; from < ids.length; from += PAGE_ENTRIES) {
        const some = ids.slice(from, from + PAGE_ENTRIES).map(({ id }) => id);
        const items: Kept[] = [];
        for (const row of await entryRows(snapshot, `id IN (${places(some)}) ${BEST_FIRST}`, ...some)) {
          const replay = wantsReplays && row.size !== null ? await replayOfEntry(snapshot, row.id) : undefined;
          items.push({ entry: entryOfRow(row), replay });
          if (replay) yield { board, items: items.splice(0) };
        }
        if (items.length > 0) yield { board, items };
      }
    }
  }
  await snapshot.commit();
}

/** `claim` says whether a row was there before the import, and has not been matched with an earlier entry. */
async function addPage(
  queries: Queries,
  { board: id, items }: Page,
  claim: (row: EntryRow) => boolean,
  uncounted: Map<number, number[]>,
): Promise<number> {
  const { id: board } = await boardRowFor(queries, id, false);
  const entries = items.map(({ entry }) => entry);
  const names = entries.map(({ name }) => name);
  const namesakes = (await entryRows(queries, `name IN (${places(names)})`, ...names)).filter((row) =>
    row.board === board
  );
  const marksOf = ({ game, course }: ScoreEntry | EntryRow): string[] =>
    [game && `game ${game}`, course && `course ${course}`].filter(Boolean) as string[];
  const games = new Set((await sameGames(queries, board, entries)).flatMap(marksOf));
  const fresh = items.filter(({ entry }) => {
    if (namesakes.some((row) => isSameResult(row, entry) && claim(row))) return false;
    if (marksOf(entry).some((mark) => games.has(mark))) return false;
    for (const mark of marksOf(entry)) games.add(mark);
    return true;
  });
  const shown = new Map(namesakes.filter((row) => row.shown).map((row) => [row.name, row]));
  const best = new Map<string, ScoreEntry>();
  for (const { entry } of fresh) {
    if (entry.score > ((best.get(entry.name) ?? shown.get(entry.name))?.score ?? -1)) best.set(entry.name, entry);
  }
  for (const [name, row] of shown) if (best.has(name)) await setShown(queries, row, false);
  await insertEntries(
    queries,
    board,
    fresh.map((item) => ({ ...item, isShown: best.get(item.entry.name) === item.entry })),
    (scores) => uncounted.get(board)?.push(...scores) ?? uncounted.set(board, scores),
  );
  return fresh.length;
}

/** All of them or none. What the database has already is not added again. */
export async function addPages(
  database: Database,
  pages: AsyncIterable<Page>,
): Promise<{ read: number; added: number }> {
  await using transaction = await database.beginWriting();
  const [{ last }] = await transaction.query<{ last: number }>(
    "SELECT COALESCE(MAX(id), 0) AS last FROM breakout_entries",
  );
  const claimed = new Set<number>();
  const claim = ({ id }: EntryRow): boolean => id <= last && !claimed.has(id) && Boolean(claimed.add(id));
  const counts = { read: 0, added: 0 };
  const uncounted = new Map<number, number[]>();
  for await (const page of pages) {
    counts.read += page.items.length;
    counts.added += await addPage(transaction, page, claim, uncounted);
  }
  for (const [board, scores] of uncounted) await tally(transaction, board, scores, 1);
  await transaction.commit();
  return counts;
}
