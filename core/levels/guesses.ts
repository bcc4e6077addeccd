// Telling rows from what people put around them. Every guess made here is reported.
import { count, quote } from "../data.ts";
import { closest } from "../suggest.ts";
import { commonest, hasWord, placeOfCell, type Row, type Separator } from "./cells.ts";
import { placeIn, type Report } from "./diagnostics.ts";
import { HEADER_NAMES, loneCell } from "./headers.ts";

type IsKnown = (symbol: string) => boolean;

const MOST_LINES_ABOVE = 6;

export function isBlank(row: Row): boolean {
  return row.symbols.length === 0;
}

export function withoutBlankEnds(rows: readonly Row[]): Row[] {
  const first = rows.findIndex((row) => !isBlank(row));
  return first < 0 ? [] : rows.slice(first, rows.findLastIndex((row) => !isBlank(row)) + 1);
}

function usualWidth(rows: readonly Row[]): { value: number; times: number } {
  return commonest(rows.filter((row) => !isBlank(row)).map((row) => row.symbols.length));
}

/** Whether these lines are sentences or a table of something else, rather than a grid with symbols of its own. */
export function isProse(rows: readonly Row[], isKnown: IsKnown): boolean {
  const sample = rows.slice(0, 200).filter((row) => !isBlank(row));
  const unknown: string[] = [];
  let filled = 0;
  for (const { symbols } of sample) {
    for (const symbol of symbols) {
      if (symbol === "") continue;
      filled++;
      if (!isKnown(symbol)) unknown.push(symbol);
    }
  }
  const words = unknown.filter((symbol) => symbol.length > 2);
  const variety = new Set(words).size;
  if (words.length > filled * 0.3 && variety > 1 && variety > words.length * 0.6) return true;
  const isIrregular = sample.length === 1 || usualWidth(sample).times <= sample.length * 0.6;
  return unknown.length > filled / 2 && new Set(unknown).size > (isIrregular ? 2 : 30);
}

/** What a line above the grid is, if it is not a row. */
function kindOfLine(row: Row, below: readonly Row[], separator: Separator, isKnown: IsKnown): string | undefined {
  const width = usualWidth(below).value;
  const text = loneCell(row.line.text);
  const filled = row.symbols.filter((symbol) => symbol !== "");
  const isWordy = separator === ""
    ? hasWord(text) && filled.some((symbol) => !isKnown(symbol) && !below.some((next) => next.symbols.includes(symbol)))
    : filled.some((symbol) => !isKnown(symbol) && /\p{L}.|.\p{L}/u.test(symbol));
  const isSpaced = separator === "" && /[\s,;]/.test(text);
  // A spreadsheet pads its title to the grid's width.
  const isPadded = separator !== "" && separator !== " ";
  if (isPadded && width > 1 && filled.length === 1 && text === filled[0] && hasWord(text) && isWordy) return "title";
  if (row.symbols.length === width && !isSpaced) return;

  const numbers = /^\d+([\s,;x×]+\d+){0,2}$/i.test(text) ? text.split(/\D+/).map(Number) : [];
  const height = below.filter((next) => !isBlank(next)).length;
  const isSize = numbers.length > 0 && numbers.every((number) => number === width || number === height);
  if (isSize && (numbers.length > 1 || separator !== "" || text.length > 1)) return "size line";
  if (isWordy || (isSpaced && /\p{L}/u.test(text))) {
    return filled.length === 1 || text.includes("=") ? "setting or title" : "title";
  }
  if (numbers.length > 0 && (separator === "" ? isSpaced : numbers.length * 3 <= width)) return "setting";
}

/** Drops the title, size and settings lines above a grid. */
export function skipLinesAbove(all: readonly Row[], separator: Separator, isKnown: IsKnown, report: Report): Row[] {
  let rows = withoutBlankEnds(all);
  for (let skipped = 0; skipped < MOST_LINES_ABOVE && rows.length > 1; skipped++) {
    const [first, ...below] = rows;
    const kind = kindOfLine(first, below, separator, isKnown);
    if (!kind) break;
    const text = loneCell(first.line.text);
    const [, word = "", rest] = /^([a-z-]+)[\s=]+(.*)/i.exec(text) ?? [];
    const header = closest(word, HEADER_NAMES);
    const name = kind.endsWith("title") ? `write "name: ${text.replace(/^#+\s*/, "").slice(0, 40)}", or ` : "";
    const hint = header
      ? `did you mean "${header}: ${rest.slice(0, 40)}"?`
      : `${name}begin the line with // to make it a comment`;
    report.add(
      "warning",
      "skipped-line",
      placeIn(first.line),
      `${quote(text)} is skipped: it looks like a ${kind}, not a row`,
      hint,
    );
    rows = withoutBlankEnds(below);
  }
  return rows;
}

/** A blank line is an empty row, unless the whole grid is double-spaced. */
export function settleBlankLines(rows: Row[], report: Report): Row[] {
  const isSpaced = rows.length > 3 && rows.every((row, index) => isBlank(row) === (index % 2 === 1));
  const message = `a blank line inside the grid is ${
    isSpaced ? "skipped, as every other line is blank" : "read as an empty row"
  }`;
  for (const row of rows.filter(isBlank)) {
    const hint = 'delete it, fill it with "-", or begin a new level with a "name:" line';
    report.add("warning", "blank-line", placeIn(row.line), message, hint);
  }
  return isSpaced ? rows.filter((row) => !isBlank(row)) : rows;
}

/** Reports the rows whose width is not the usual one, and returns the grid's: that of the widest. */
export function settleWidth(rows: readonly Row[], report: Report): number {
  const usual = usualWidth(rows).value;
  for (const row of rows) {
    const width = row.symbols.length;
    if (width === usual || width === 0) continue;
    const fix = width < usual ? "it is padded with empty cells" : "the others are padded to match";
    const hint = width < usual
      ? `add ${count(usual - width, "cell")}, such as "-"`
      : `remove ${count(width - usual, "cell")}`;
    const message = `this row has ${count(width, "cell")} where most have ${usual}; ${fix}`;
    report.add("warning", "ragged-row", placeOfCell(row, Math.min(width, usual)), message, hint);
  }
  return Math.max(...rows.map((row) => row.symbols.length));
}
