// Scores as another game keeps them in JSON: a list of objects or of rows, bare or the only one in an object.
import { asFields, asInteger, type Fields } from "../../core/data/checks.ts";
import { DataError } from "../../core/data/errors.ts";
import { quote } from "../../core/text/wording.ts";
import { checkColumns, checkRowCount, columnName, type RawRow, withPlace } from "./cells.ts";
import { guessColumns } from "./guess_columns.ts";

/** A count of seconds since 1970 has fewer digits than this, and one of milliseconds more. */
const MILLISECONDS_FROM = 1e11;

function textOfValue(column: string, value: unknown): string {
  if (column === "date" && typeof value === "number") {
    return new Date(value < MILLISECONDS_FROM ? value * 1000 : value).toJSON() ?? String(value);
  }
  // As text, 1.234 would pass for thousands.
  if (column === "score" && typeof value === "number") asInteger(value, "the score");
  return typeof value === "object" ? "" : String(value).trim();
}

function rowOfObject(value: unknown, where: string): RawRow {
  return withPlace(where, () => {
    const entries = Object.entries(asFields(value, "it")).map(([key, value]) => [columnName(key), value] as const);
    checkColumns(entries.map(([column]) => column));
    if (!entries.some(([column]) => column === "name")) throw new DataError('it has no "name"');
    return { where, cells: Object.fromEntries(entries.map(([column, value]) => [column, textOfValue(column, value)])) };
  });
}

function rowsOfList(list: readonly unknown[]): RawRow[] {
  checkRowCount(list.length);
  let objects = list;
  if (list.length > 0 && list.every(Array.isArray)) {
    const columns = guessColumns(list.map((row) => row.map((value) => textOfValue("", value))));
    objects = list.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at] ?? null])));
  }
  return objects.map((value, index) => rowOfObject(value, `entry ${index + 1}`));
}

/** `undefined` for JSON that holds no list. Throws a `DataError`. */
export function jsonRows(json: Fields | readonly unknown[]): RawRow[] | undefined {
  if (Array.isArray(json)) return rowsOfList(json);
  const lists = Object.entries(json).filter(([, value]) => Array.isArray(value) && value.length > 0);
  if (lists.length < 2) return lists[0] && rowsOfList(lists[0][1] as unknown[]);
  const names = lists.slice(0, 3).map(([key]) => quote(key)).join(", ");
  throw new DataError(
    `it holds several lists, such as ${names}, which may belong on different boards: keep one in a file`,
  );
}
