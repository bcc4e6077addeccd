// A row of a list of scores, before its cells have been read.
import { DataError, orThrow } from "../../core/data/errors.ts";

/** By the name of their column. */
export type Cells = Readonly<Record<string, string | undefined>>;

export interface RawRow {
  /** "line 3", for a message. */
  readonly where: string;
  readonly cells: Cells;
}

export type Warn = (message: string) => void;

const MOST_ROWS = 100_000;
const SYNONYMS = new Map(Object.entries({
  player: "name",
  playername: "name",
  nick: "name",
  nickname: "name",
  user: "name",
  username: "name",
  initials: "name",
  points: "score",
  highscore: "score",
  hiscore: "score",
  time: "seconds",
}));

export function columnName(cell: string): string {
  const name = cell.toLowerCase().replace(/[\s_-]/g, "");
  return SYNONYMS.get(name) ?? name;
}

export function checkRowCount(rows: number): void {
  if (rows > MOST_ROWS) throw new DataError(`it has more than ${MOST_ROWS} rows of scores, the limit for an import`);
}

export function checkColumns(columns: readonly string[]): void {
  const twice = columns.find((name, at) => ["name", "score"].includes(name) && columns.indexOf(name) < at);
  if (twice) throw new DataError(`two columns hold the ${twice}; delete one`);
}

/** Puts the place before the message of a `DataError`. */
export function withPlace<T>(where: string, read: () => T): T {
  return orThrow(read, (cause) => new DataError(`${where}: ${cause}`));
}
