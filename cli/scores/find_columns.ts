// Finds how a list of scores is laid out: CSV or TSV as spreadsheets save it, or lines of "rank name score".
import { DataError } from "../../core/data/errors.ts";
import { splitCells } from "../../core/levels/read/cells.ts";
import type { Line } from "../../core/levels/read/diagnostics.ts";
import { splitLines } from "../../core/text/decode.ts";
import { quote } from "../../core/text/wording.ts";
import { wholeNumberOf } from "./numbers.ts";

/** A row's cells, by the name of their column. */
export type Cells = Readonly<Record<string, string | undefined>>;

interface Layout {
  /** What comes before the scores, less any header. */
  readonly skipped: readonly Line[];
  readonly rows: readonly Line[];
  /** Only spaces part the name from the score. */
  readonly isSpaced: boolean;
  cellsOf(text: string): Cells;
}

const SEPARATORS = ["\t", ";", ",", "|"];
const MOST_LINES_ABOVE = 10;
const MOST_ROWS = 100_000;
const MOST_ROW_LENGTH = 5000;
const SYNONYMS = new Map(
  Object.entries({ player: "name", playername: "name", points: "score", highscore: "score", time: "seconds" }),
);
const RANK = /^#?\d+(?:[.):]|st|nd|rd|th)?$/;
/** A no-break space inside a number groups its thousands, and parts nothing. */
const GROUPING_SPACE = /(?<=[ \t]\d{1,3}(?:[\u00a0\u202f]\d{3}){0,4})[\u00a0\u202f](?=\d{3}\b)/g;

/** A quoted cell may run over several lines. Blank rows, and rules drawn with dashes, are left out. */
function recordsOf(text: string): Line[] {
  const records: { number: number; text: string }[] = [];
  let isOpen = false;
  splitLines(text).forEach((line, index) => {
    if (isOpen) records[records.length - 1].text += ` ${line}`;
    else if (/[^\s,;|"=:+-]/.test(line)) records.push({ number: index + 1, text: line });
    else return;
    const record = records[records.length - 1];
    if (record.text.length > MOST_ROW_LENGTH) {
      const fault = isOpen ? "a quote is opened and never closed" : `it is over ${MOST_ROW_LENGTH} characters long`;
      throw new DataError(`line ${record.number}: ${fault}`);
    }
    const isOdd = line.split('"').length % 2 === 0;
    isOpen = isOpen ? !isOdd : isOdd && /(^|[,;\t|]) ?"([^"]|"")*$/.test(line);
  });
  if (isOpen) throw new DataError(`line ${records.at(-1)!.number}: a quote is opened and never closed`);
  if (records.length > MOST_ROWS) throw new DataError(`it has more than ${MOST_ROWS} rows, the limit for an import`);
  return records;
}

function columnName(cell: string): string {
  const name = cell.toLowerCase().replace(/[\s_-]/g, "");
  return SYNONYMS.get(name) ?? name;
}

function columnReader(separator: string, columns: readonly string[]): Layout["cellsOf"] {
  return (text) => {
    const cells = splitCells(text, separator);
    if (cells.slice(columns.length).some((cell) => cell !== "")) {
      const advice = `put a cell with ${quote(separator)} in quotes`;
      throw new DataError(`it has ${cells.length} cells, not ${columns.length}: ${advice}`);
    }
    return Object.fromEntries(cells.slice(0, columns.length).map((cell, index) => [columns[index], cell]));
  };
}

function matchSpaced(text: string): Cells | undefined {
  const [rank, ...words] = text.replace(GROUPING_SPACE, "").trim().split(/\s+/);
  if (RANK.test(rank) && words.length > 1) return { name: words.slice(0, -1).join(" "), score: words.at(-1) };
}

function spacedCells(text: string): Cells {
  const cells = matchSpaced(text);
  if (!cells) throw new DataError(`${quote(text)} is not "rank name score"`);
  return cells;
}

function headedReader({ number, text }: Line): Layout["cellsOf"] | undefined {
  for (const separator of SEPARATORS) {
    const columns = splitCells(text, separator).map(columnName);
    if (!columns.includes("name") || !columns.includes("score")) continue;
    const twice = columns.find((name, at) => ["name", "score"].includes(name) && columns.indexOf(name) < at);
    if (twice) throw new DataError(`line ${number}: two columns hold the ${twice}; delete one`);
    return columnReader(separator, columns);
  }
}

function isScore(text: string | undefined): boolean {
  return typeof wholeNumberOf(text) === "number";
}

/** Without a header, only "name, score" and "rank, name, score" can be told for sure. */
function bareReader({ number, text }: Line): Layout["cellsOf"] | undefined {
  // Tabs may also just line up the words, or part more columns than these three.
  const tabbed = text.trim().split(/\s*\t\s*/);
  if (tabbed.length > 3 && tabbed.some(isScore)) {
    throw new DataError(
      `line ${number}: it has ${tabbed.length} columns, so it needs a header with "name" and "score"`,
    );
  }
  if (isScore(matchSpaced(text)?.score)) return spacedCells;
  for (const separator of SEPARATORS) {
    const cells = splitCells(text, separator).filter((cell) => cell !== "");
    if (!isScore(cells.at(-1))) continue;
    if (cells.length === 2 && !RANK.test(cells[0])) return columnReader(separator, ["name", "score"]);
    if (cells.length === 3 && RANK.test(cells[0])) return columnReader(separator, ["rank", "name", "score"]);
  }
}

export function findLayout(text: string): Layout {
  const records = recordsOf(text);
  for (const findReader of [headedReader, bareReader]) {
    for (const [index, record] of records.slice(0, MOST_LINES_ABOVE).entries()) {
      const cellsOf = findReader(record);
      if (!cellsOf) continue;
      const rows = records.slice(findReader === headedReader ? index + 1 : index);
      return { skipped: records.slice(0, index), rows, isSpaced: cellsOf === spacedCells, cellsOf };
    }
  }
  throw new DataError(
    'no scores were found: it needs columns headed "name" and "score", or lines of "rank name score"',
  );
}
