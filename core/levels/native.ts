// The project's own level format, and the bare grids of other games.
import { count, quote } from "../data.ts";
import { findSeparator, placeOfCell, type Row, type Separator, splitRows } from "./cells.ts";
import { type LazyPlace, type Line, placeIn, type Report } from "./diagnostics.ts";
import { isBlank, isProse, settleBlankLines, settleWidth, skipLinesAbove, withoutBlankEnds } from "./guesses.ts";
import { checkFormat, HEADER_NAMES, type Legend, readHeaders } from "./headers.ts";
import { type Cell, makeLevel, MAX_LEVELS, MAX_SIDE } from "./level.ts";
import { type Section, splitSections } from "./sections.ts";
import { refuseFile, type SourcedLevel, tooManyLevels } from "./source.ts";
import { brickOf, DROPS, DUD } from "./symbols.ts";

type Cells = (Cell | null)[][];

/** Lines past this many, or this long, are over every limit, so they are not worth splitting. */
const MOST_LINES = 4 * MAX_SIDE;
const MOST_CHARACTERS = 50 * MAX_SIDE;

function toRows(lines: readonly Line[]): { rows: Row[]; separator: Separator } {
  const first = Math.max(0, lines.findIndex(({ text }) => text.trim() !== "") - MAX_SIDE);
  const last = lines.findLastIndex(({ text }) => text.trim() !== "") + 1;
  const within = last - first > MOST_LINES ? lines.filter(({ text }) => text.trim() !== "") : lines.slice(first);
  const cut = within.slice(0, MOST_LINES)
    .map((line) =>
      line.text.length > MOST_CHARACTERS ? { ...line, text: line.text.trim().slice(0, MOST_CHARACTERS) } : line
    );
  const separator = findSeparator(cut);
  return { rows: splitRows(cut, separator), separator };
}

function fitsLimits(rows: readonly Row[], report: Report): boolean {
  const wide = rows.find((row) => row.symbols.length > MAX_SIDE);
  if (!wide && rows.length <= MAX_SIDE) return true;
  const place = wide ? placeOfCell(wide, MAX_SIDE) : placeIn(rows[MAX_SIDE].line);
  const message = `the grid has more than ${MAX_SIDE} ${wide ? "columns" : "rows"}`;
  report.add("error", "limit", place, message, `keep it within ${MAX_SIDE} × ${MAX_SIDE} cells`);
  return false;
}

/** In a grid with letters of its own, the letters that we know may not have been meant as powers. */
function powersNote(rows: readonly Row[], legend: Legend): string {
  const letters = new Set(rows.flatMap((row) => row.symbols).filter((s) => !legend.has(s) && brickOf(s)?.power));
  return letters.size === 0
    ? ""
    : `; in this grid ${[...letters].map(quote).join(", ")} ${
      letters.size > 1 ? "were read as powers" : "was read as a power"
    }`;
}

function readCells(rows: readonly Row[], width: number, legend: Legend, report: Report): Cells {
  let note: string | undefined;
  function guess(row: Row, column: number): Cell | null {
    const symbol = row.symbols[column];
    const place: LazyPlace = [row.line.number, () => placeOfCell(row, column)];
    if (symbol.trim() === "") {
      report.add("warning", "stray-space", place, "a space in a packed row is read as an empty cell", 'write "-"');
      return null;
    }
    const powers = /\p{L}/u.test(symbol) ? note ??= powersNote(rows, legend) : "";
    const shown = symbol.slice(0, 20);
    const hint = /^\d+$/.test(symbol)
      ? "toughness goes up to 999; put separators between all the cells of a row or none"
      : `say what it means above the grid, as in "legend: ${shown} = empty" or "legend: ${shown} = 2 #ff8800"`;
    report.add(
      "warning",
      "unknown-symbol",
      place,
      `unknown symbol ${quote(symbol)} is read as a pink brick${powers}`,
      hint,
    );
    return DUD;
  }
  return rows.map((row) => {
    const cells: Cells[number] = [];
    for (let column = 0; column < width; column++) {
      const symbol = row.symbols[column] ?? "";
      const entry = legend.get(symbol);
      if (entry) entry.used = true;
      const cell = entry ? entry.cell : brickOf(symbol);
      cells.push(cell === undefined ? guess(row, column) : cell);
    }
    return cells;
  });
}

function pinDrops({ header, grid }: NonNullable<Section["drops"]>, cells: Cells, report: Report): void {
  const rows = settleBlankLines(withoutBlankEnds(toRows(grid).rows), report);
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
      if (symbol.trim() === "" || brickOf(symbol) === null) return;
      const place: LazyPlace = [row.line.number, () => placeOfCell(row, across)];
      const drop = DROPS.get(symbol.toUpperCase());
      const cell = cells[down]?.[across];
      if (!drop) {
        const hint = `use "-" or one of ${[...DROPS.keys()].join(" ")}`;
        report.add("warning", "unknown-drop", place, `unknown drop ${quote(symbol)} is ignored`, hint);
      } else if (cell) cells[down][across] = { ...cell, ...drop };
      else {report.add(
          "warning",
          "drop-on-empty",
          place,
          "a drop on an empty cell is ignored",
          'move it onto a brick, or write "-"',
        );}
    })
  );
}

function readSection(
  section: Section,
  number: number,
  legend: Legend,
  report: Report,
): SourcedLevel | "prose" | undefined {
  const settings = readHeaders(section.headers, legend, report);
  const isKnown = (symbol: string): boolean => legend.has(symbol) || brickOf(symbol) !== undefined;
  const { rows: all, separator } = toRows(section.grid);
  const first = section.headers[0]?.line ?? all.find((row) => !isBlank(row))?.line ?? section.drops?.header;
  if (!first) return;
  const place = placeIn(first);
  const found = skipLinesAbove(all, separator, isKnown, report);
  if (found.length === 0) {
    report.add(
      "error",
      "missing-grid",
      place,
      "these headers have no grid below them",
      'add rows of bricks, such as "1221"',
    );
    return;
  }
  if (isProse(found, isKnown)) {
    const hint = 'write rows of bricks, such as "1221", or begin each line of a comment with //';
    report.add("error", "not-a-level", placeIn(found[0].line), "this is text, not a grid of bricks", hint);
    return "prose";
  }
  const rows = settleBlankLines(found, report);
  if (!fitsLimits(rows, report)) return;
  const cells = readCells(rows, settleWidth(rows, report), legend, report);
  if (section.drops) pinDrops(section.drops, cells, report);
  return {
    level: makeLevel(cells, settings),
    place,
    number,
    placeOfCell: (row, column) => placeOfCell(rows[row], column),
  };
}

export function readNative(texts: readonly string[], report: Report): SourcedLevel[] {
  const sections = splitSections(texts, MAX_LEVELS);
  const headers = sections.flatMap((section) => section.headers);
  if (headers.some((header) => header.key === "format" && !checkFormat(header, report))) return [];
  const isOurs = headers.some((header) => HEADER_NAMES.includes(header.key));
  if (sections.length > MAX_LEVELS) return isOurs ? tooManyLevels(report) : refuseFile(report, "text");

  const legend: Legend = new Map();
  const read = sections.map((section, index) => readSection(section, index + 1, legend, report));
  const levels = read.filter((level) => typeof level === "object");
  if (read.includes("prose") && (levels.length === 0 || !isOurs)) return refuseFile(report, "text");
  if (levels.length === 0 && !isOurs && !report.has("limit")) {
    return refuseFile(report, headers.length > 0 ? "text" : "only comments");
  }
  for (const [symbol, { used, place }] of legend) {
    if (used || levels.length < sections.length) continue;
    const message = `no grid below uses ${quote(symbol)}`;
    report.add("warning", "unused-legend", place, message, "delete the line, or check the symbol's case");
  }
  return levels;
}
