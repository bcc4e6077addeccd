// What the columns of a list without a header hold, judged by all its rows. Where two readings fit, neither is taken.
import { DataError } from "../../core/data/errors.ts";
import { commonest } from "../../core/levels/read/cells.ts";
import { quote } from "../../core/text/wording.ts";
import { looksLikeDate } from "./dates.ts";
import { wholeNumberOf } from "./numbers.ts";

export const RANK = /^#?\d+(?:[.):]|st|nd|rd|th)?$/;
const DURATION = /^\d+(:\d\d){1,2}$/;
const HEADER_ADVICE = 'it needs a header line that names the columns, with "name" and "score" among them';

export function isScore(text: string | undefined): boolean {
  return typeof wholeNumberOf(text) === "number";
}

/** Marked as ranks, or counting up from the top with ties, or a later page of such a list. 900, 450 are no ranks. */
function areRanks(cells: readonly string[]): boolean {
  if (!cells.every((cell) => RANK.test(cell))) return false;
  const ranks = cells.map((cell) => Number(cell.replace(/\D/g, "")));
  // A file may hold one list after another.
  const follows = (rank: number, at: number): boolean =>
    at === 0 || rank <= 1 || (rank >= ranks[at - 1] && rank <= ranks[0] + at);
  return cells.every((cell) => /\D/.test(cell)) ||
    (ranks.every(follows) && (ranks[0] <= 1 || ranks[0] !== ranks.at(-1)));
}

function kindOfColumn(cells: readonly string[]): string {
  const filled = cells.filter((cell) => cell !== "");
  // By the most, so that one bad cell is reported on its line and does not make the column another.
  const isMostly = (fits: (cell: string) => boolean): boolean => filled.filter(fits).length * 2 > filled.length;
  if (filled.length === 0) return "";
  if (isMostly(isScore) || isMostly((cell) => RANK.test(cell))) return "number";
  return isMostly(looksLikeDate) ? "date" : isMostly((cell) => DURATION.test(cell)) ? "seconds" : "name";
}

/** The name of each column, or "" for one to ignore. Throws a `DataError`. */
export function guessColumns(rows: readonly (readonly string[])[]): string[] {
  const { value: width } = commonest(rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, at) => rows.map((row) => row[at] ?? ""));
  const kinds = columns.map(kindOfColumn);
  const first = kinds.findIndex((kind) => kind !== "");
  // A row that adds up the others has no rank.
  if (kinds[first] === "number" && areRanks(columns[first].filter((cell) => cell !== ""))) kinds[first] = "";
  for (const [kind, what] of [["number", "score"], ["name", "name"]]) {
    const examples = columns.filter((_, at) => kinds[at] === kind).map((cells) => quote(cells.find(Boolean)));
    if (examples.length === 0) throw new DataError(`no scores were found: no column holds a ${what}`);
    if (examples.length > 1) {
      throw new DataError(`the ${what} could be ${examples.slice(0, 3).join(" or ")}, so ${HEADER_ADVICE}`);
    }
  }
  // Of two dates or times, neither is known to be the game's.
  return kinds.map((kind) => kind === "number" ? "score" : kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kind : "");
}
