// Finds how a list of scores is laid out: CSV or TSV as spreadsheets save it, or lines as games write them.
import { DataError } from "../../core/data/errors.ts";
import { splitCells } from "../../core/levels/read/cells.ts";
import type { Line } from "../../core/levels/read/diagnostics.ts";
import { quote } from "../../core/text/wording.ts";
import { checkColumns, checkRowCount, columnName, type RawRow, type Warn, withPlace } from "./cells.ts";
import { guessColumns, isScore, RANK } from "./guess_columns.ts";
import { recordsOf } from "./records.ts";

/** One way to cut a line into cells. `undefined` for a line that it does not fit. */
type Cutter = (text: string) => string[] | undefined;

const SEPARATORS = ["\t", ";", ",", "|"];
/** A line with one of these is a row of columns, however many spaces it has. */
const COLUMN_MARK = /[;|]/;
const MOST_LINES_ABOVE = 10;
const SAMPLE = 200;
/** A no-break space inside a number groups its thousands, and parts nothing. */
const GROUPING_SPACE = /(?<=[ \t]\d{1,3}(?:[\u00a0\u202f]\d{3}){0,4})[\u00a0\u202f](?=\d{3}\b)/g;
const DATE_AT_END = /^(.*) ((?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T][\d:.]+Z?)?)$/;
/** What stands between a name and its score: "Ada: 900", "Ada - 900", "Ada=900", "Ada.....900". Not "09:15". */
const LEADER = / ?(?:(?<!\b\d\d?):|: |=|\.{2,80}| [-–—] ) ?(?=[\d,.]{1,20}$)/;

/** The words of a line, and the date at its end or "". */
function wordsOf(text: string): [words: string[], date: string] {
  const plain = text.replace(GROUPING_SPACE, "").trim().replace(/\s+/g, " ");
  const [, rest = plain, date = ""] = DATE_AT_END.exec(plain) ?? [];
  return [rest.replace(LEADER, " ").split(" "), date];
}

const rankNameScore: Cutter = (text) => {
  const [[rank, ...words], date] = wordsOf(text);
  // Tabs may just line up the words, or part more columns than these.
  const hasColumns = COLUMN_MARK.test(text) || text.trim().split(/\s*\t\s*/).length > 3;
  if (hasColumns || !RANK.test(rank) || words.length < 2 || !isScore(words.at(-1))) return;
  return [rank, words.slice(0, -1).join(" "), words.at(-1)!, date];
};

const nameScore: Cutter = (text) => {
  const [words, date] = wordsOf(text);
  if (!COLUMN_MARK.test(text) && isScore(words.at(-1))) return [words.slice(0, -1).join(" "), words.at(-1)!, date];
};

const scoreName: Cutter = (text) => {
  const [[score, ...words], date] = wordsOf(text);
  if (!COLUMN_MARK.test(text) && isScore(score) && words.length > 0) return [words.join(" "), score, date];
};

function separatedBy(separator: string): Cutter {
  return (text) => {
    const cells = splitCells(text, separator);
    if (cells.length > 1 && cells.some(isScore)) return cells;
  };
}

/** On a tie, the earlier. */
const CUTTERS: readonly (readonly [shape: string, cut: Cutter])[] = [
  ["rank name score", rankNameScore],
  ...SEPARATORS.map((separator) => [`name${separator}score`, separatedBy(separator)] as const),
  ["name score", nameScore],
  ["score name", scoreName],
];

function placeOf({ number }: Line): string {
  return `line ${number}`;
}

function rowOf(line: Line, columns: readonly string[], cells: readonly string[]): RawRow {
  if (cells.slice(columns.length).some((cell) => cell !== "")) {
    const advice = "put a cell that holds the separator in quotes";
    throw new DataError(`${placeOf(line)}: it has ${cells.length} cells, not ${columns.length}: ${advice}`);
  }
  return { where: placeOf(line), cells: Object.fromEntries(columns.map((name, at) => [name, cells[at]])) };
}

function skipAbove(records: readonly Line[], first: number, warn: Warn): void {
  for (const line of records.slice(0, first)) {
    warn(`${placeOf(line)}: ${quote(line.text)} is skipped, since it comes before the scores`);
  }
}

function headedRows(records: readonly Line[], warn: Warn): RawRow[] | undefined {
  for (const [index, header] of records.slice(0, MOST_LINES_ABOVE).entries()) {
    for (const separator of SEPARATORS) {
      const columns = splitCells(header.text, separator).map(columnName);
      if (!columns.includes("name") || !columns.includes("score")) continue;
      withPlace(placeOf(header), () => checkColumns(columns));
      checkRowCount(records.length - index - 1);
      skipAbove(records, index, warn);
      return records.slice(index + 1).map((line) => rowOf(line, columns, splitCells(line.text, separator)));
    }
  }
}

/** "Ada 12 500", "Ada 900 3" and "Player 2 500" look alike. A rank before them makes the last the likeliest. */
function checkSpacedNames(rows: readonly RawRow[], hasRanks: boolean, warn: Warn): void {
  const unsure = rows.filter(({ cells: { name = "" } }) => /(^| )[\d,.]+( |$)/.test(name));
  if (unsure.length === 0) return;
  const [{ where, cells: { name, score } }] = unsure;
  if (hasRanks || unsure.length * 2 <= rows.length) {
    return warn(`${where}: the name is read as ${quote(name)} and the score as ${score}`);
  }
  const advice = 'part the columns with commas, under a header with "name" and "score"';
  throw new DataError(`${where}: the score could be ${score} or a number in ${quote(name)}: ${advice}`);
}

function bareRows(records: readonly Line[], warn: Warn): RawRow[] {
  const fits = CUTTERS.map(([, cut]) => records.slice(0, SAMPLE).filter(({ text }) => cut(text)).length);
  const [shape, cut] = CUTTERS[fits.indexOf(Math.max(...fits))];
  const first = records.slice(0, MOST_LINES_ABOVE).findIndex(({ text }) => cut(text));
  if (first < 0) {
    throw new DataError(
      'no scores were found: it needs columns headed "name" and "score", or lines such as "Ada 12500"',
    );
  }
  checkRowCount(records.length - first);
  const lines = records.slice(first);
  const cells = lines.map((line) => {
    const cutUp = cut(line.text);
    if (!cutUp) throw new DataError(`${placeOf(line)}: ${quote(line.text)} is not ${quote(shape)}`);
    return cutUp;
  });
  const columns = withPlace(placeOf(lines[0]), () => guessColumns(cells));
  const rows = lines.map((line, at) => rowOf(line, columns, cells[at]));
  skipAbove(records, first, warn);
  if (shape.includes(" ")) checkSpacedNames(rows, cut === rankNameScore, warn);
  return rows;
}

/** Throws a `DataError` that names the first line that cannot be read. */
export function textRows(text: string, warn: Warn): RawRow[] {
  const records = recordsOf(text);
  return headedRows(records, warn) ?? bareRows(records, warn);
}
