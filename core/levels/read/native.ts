// The project's own level format, and the bare grids of other games.
import { count, quote } from "../../text/wording.ts";
import { brickOf, DUD, type LevelFormat } from "../formats/format.ts";
import { type Cell, makeLevel, MAX_LEVELS, MAX_SIDE } from "../level.ts";
import { findSeparator, MOST_CHARACTERS, placeOfCell, type Row, type Separator, splitRows } from "./cells.ts";
import { type LazyPlace, type Line, placeIn, type Report } from "./diagnostics.ts";
import { isBlank, isProse, settleBlankLines, settleWidth, skipLinesAbove, withoutBlankEnds } from "./guesses.ts";
import { HEADER_NAMES, readFormat, readHeaders } from "./headers.ts";
import { type Section, splitSections } from "./sections.ts";
import { refuseFile, type SourcedLevel, tooManyLevels } from "./source.ts";
import { Symbols } from "./symbols.ts";

type Cells = (Cell | null)[][];

/** Lines past this many are over every limit, so they are not worth splitting. */
const MOST_LINES = 4 * MAX_SIDE;

function toRows(lines: readonly Line[], separator?: Separator): Row[] {
  const isFilled = ({ text }: Line): boolean => text.trim() !== "";
  // What looks blank above the first brick may be empty rows between tabs.
  const first = Math.max(0, lines.findIndex(isFilled) - MAX_SIDE);
  const cut = lines.slice(first, first + MOST_LINES);
  // The last row stays, so that the grid is still too tall when the cut falls among blank lines.
  const last = lines.findLastIndex(isFilled);
  if (last >= first + MOST_LINES) cut.push(lines[last]);
  return splitRows(cut, separator ?? findSeparator(cut));
}

function fitsLimits(rows: readonly Row[], report: Report): boolean {
  const wide = rows.find((row) => row.symbols.length > MAX_SIDE || row.line.text.trim().length > MOST_CHARACTERS);
  if (!wide && rows.length <= MAX_SIDE) return true;
  const place = wide ? placeOfCell(wide, MAX_SIDE) : placeIn(rows[MAX_SIDE].line);
  const message = `the grid has more than ${MAX_SIDE} ${wide ? "columns" : "rows"}`;
  report.add("error", "limit", place, message, `keep it within ${MAX_SIDE} × ${MAX_SIDE} cells`);
  return false;
}

/** In a grid with letters of its own, the letters that we know may not have been meant as powers. */
function powersNote(rows: readonly Row[], symbols: Symbols): string {
  const letters = new Set(
    rows.flatMap((row) => row.symbols).filter((s) => !symbols.legend.has(s) && symbols.isPowerLetter(s)),
  );
  if (letters.size === 0) return "";
  const reading = letters.size > 1 ? "were read as powers" : "was read as a power";
  return `; in this grid ${[...letters].map(quote).join(", ")} ${reading}`;
}

function hintForUnknown(symbol: string): string {
  // No legend would help: the row is separated differently from the others.
  if (/^\d+$|\S[\s,;]+\S/.test(symbol)) return "use the same separator between all cells; toughness goes up to 999";
  const legend = `"legend: ${symbol.slice(0, 40)} =`;
  return `say what it means above the grid, as in ${legend} empty" or ${legend} 2 #ff8800"`;
}

function readCells(rows: readonly Row[], width: number, symbols: Symbols, report: Report): Cells {
  let note: string | undefined;
  function guess(row: Row, column: number): Cell | null {
    const symbol = row.symbols[column];
    const place: LazyPlace = [row.line.number, () => placeOfCell(row, column)];
    if (symbol.trim() === "") {
      report.add("warning", "stray-space", place, "a space in a packed row is read as an empty cell", 'write "-"');
      return null;
    }
    const powers = /\p{L}/u.test(symbol) ? note ??= powersNote(rows, symbols) : "";
    const message = `unknown symbol ${quote(symbol)} is read as a pink brick${powers}`;
    report.add("warning", "unknown-symbol", place, message, () => hintForUnknown(symbol));
    return DUD;
  }
  return rows.map((row) => {
    const cells: Cells[number] = [];
    for (let column = 0; column < width; column++) {
      const cell = symbols.use(row.symbols[column] ?? "");
      cells.push(cell === undefined ? guess(row, column) : cell);
    }
    return cells;
  });
}

function pinDrops(
  { header, grid }: NonNullable<Section["drops"]>,
  cells: Cells,
  separator: Separator,
  format: LevelFormat,
  report: Report,
): void {
  // Drops are too sparse for their own tabs to be told from indentation.
  const hasTabs = separator === "\t" && grid.some(({ text }) => text.includes("\t"));
  const rows = settleBlankLines(withoutBlankEnds(toRows(grid, hasTabs ? separator : undefined)), report);
  if (!fitsLimits(rows, report)) return;
  const width = Math.max(0, ...rows.map((row) => row.symbols.length));
  if (rows.length !== cells.length || width !== cells[0].length) {
    const message = `the drops are ${width} × ${rows.length} but the bricks ${cells[0].length} × ${cells.length}`;
    const hint = `write ${count(cells.length, "row")} of ${
      count(cells[0].length, "cell")
    }; they line up from the top left`;
    report.add("warning", "drops-shape", placeIn(header), message, hint);
  } else settleWidth(rows, report);
  rows.forEach((row, down) =>
    row.symbols.forEach((symbol, across) => {
      if (symbol.trim() === "" || brickOf(format, symbol) === null) return;
      const place: LazyPlace = [row.line.number, () => placeOfCell(row, across)];
      const drop = format.drops.get(symbol.toUpperCase());
      const cell = cells[down]?.[across];
      if (!drop) {
        const hint = `use "-" or one of ${[...format.drops.keys()].join(" ")}`;
        report.add("warning", "unknown-drop", place, `unknown drop ${quote(symbol)} is ignored`, hint);
      } else if (cell) cells[down][across] = { ...cell, ...drop };
      else {
        const hint = 'move it onto a brick, or write "-"';
        report.add("warning", "drop-on-empty", place, "a drop on an empty cell is ignored", hint);
      }
    })
  );
}

function readSection(
  section: Section,
  number: number,
  symbols: Symbols,
  report: Report,
): SourcedLevel | "prose" | undefined {
  const settings = readHeaders(section.headers, symbols, report);
  const all = toRows(section.grid);
  const first = section.headers[0]?.line ?? all.find((row) => !isBlank(row))?.line ?? section.drops?.header;
  if (!first) return;
  const place = placeIn(first);
  const found = skipLinesAbove(all, symbols, report);
  if (found.length === 0) {
    report.add(
      "error",
      "missing-grid",
      place,
      "these headers have no grid below them",
      'add rows of bricks, such as "1221", or move the headers above their grid',
    );
    return;
  }
  // A few lines of a text may pass for rows, such as a year or a rule of hyphens.
  const kept = found.filter((row) => !isBlank(row)).length;
  if (all.filter((row) => !isBlank(row)).length > 3 * kept || isProse(found, symbols)) {
    const hint = 'write rows of bricks, such as "1221", or begin each line of a comment with //';
    report.add("error", "not-a-level", placeIn(found[0].line), "this is text, not a grid of bricks", hint);
    return "prose";
  }
  const rows = settleBlankLines(found, report);
  if (!fitsLimits(rows, report)) return;
  const cells = readCells(rows, settleWidth(rows, report), symbols, report);
  if (section.drops) pinDrops(section.drops, cells, rows[0].separator, symbols.format, report);
  return {
    level: makeLevel(cells, settings),
    place,
    number,
    placeOfCell: (row, column) => placeOfCell(rows[row], column),
  };
}

export function readNative(texts: readonly string[], report: Report): SourcedLevel[] {
  const sections = splitSections(texts, MAX_LEVELS, report);
  const headers = sections.flatMap((section) => section.headers);
  const format = readFormat(headers, report);
  if (!format) return [];
  // Other formats have a "name:" too, among keys of their own.
  const known = headers.filter((header) => HEADER_NAMES.includes(header.key)).length;
  const isOurs = known > 0 ? known * 2 >= headers.length : sections[0].drops !== undefined;
  if (sections.length > MAX_LEVELS) return isOurs ? tooManyLevels(report) : refuseFile(report, "text");

  const symbols = new Symbols(format);
  const read = sections.map((section, index) => readSection(section, index + 1, symbols, report));
  const levels = read.filter((level) => typeof level === "object");
  if (read.includes("prose") && (levels.length === 0 || !isOurs)) return refuseFile(report, "text");
  if (levels.length === 0 && !isOurs && !report.has("limit")) {
    return refuseFile(report, headers.length > 0 || report.has("skipped-line") ? "text" : "only comments");
  }
  for (const [symbol, { used, place }] of symbols.legend) {
    if (used || levels.length < sections.length) continue;
    const message = `no grid below uses ${quote(symbol)}`;
    report.add("warning", "unused-legend", place, message, "delete the line, or check the symbol's case");
  }
  return levels;
}
