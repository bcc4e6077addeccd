// From the lines of a text grid to rows, and from those to cells.
import { quote } from "../../text/wording.ts";
import { brickOf, DUD, type LevelFormat } from "../formats/format.ts";
import { laterFormatHint, latestFormat } from "../formats/lookup.ts";
import { type Cell, MAX_SIDE } from "../level.ts";
import { findSeparator, MOST_CHARACTERS, placeOfCell, type Row, type Separator, splitRows } from "./cells.ts";
import { type LazyPlace, type Line, placeIn, type Report } from "./diagnostics.ts";
import { refuseGridSize } from "./source.ts";
import type { Symbols } from "./symbols.ts";

export type GridCells = (Cell | null)[][];

/** Lines past this many are over every limit, so they are not worth splitting. */
const MOST_LINES = 4 * MAX_SIDE;

export function toRows(lines: readonly Line[], separator?: Separator): Row[] {
  const isFilled = ({ text }: Line): boolean => text.trim() !== "";
  // What looks blank above the first brick may be empty rows between tabs.
  const first = Math.max(0, lines.findIndex(isFilled) - MAX_SIDE);
  const cut = lines.slice(first, first + MOST_LINES);
  // The last row stays, so that the grid is still too tall when the cut falls among blank lines.
  const last = lines.findLastIndex(isFilled);
  if (last >= first + MOST_LINES) cut.push(lines[last]);
  return splitRows(cut, separator ?? findSeparator(cut));
}

export function fitsLimits(rows: readonly Row[], report: Report): boolean {
  const wide = rows.find((row) => row.symbols.length > MAX_SIDE || row.line.text.trim().length > MOST_CHARACTERS);
  if (!wide && rows.length <= MAX_SIDE) return true;
  const place = wide ? placeOfCell(wide, MAX_SIDE) : placeIn(rows[MAX_SIDE].line);
  refuseGridSize(report, place, wide ? "columns" : "rows");
  return false;
}

/** In a grid with letters of its own, the letters that we know may not have been meant as powers. */
function powersNote(rows: readonly Row[], symbols: Symbols): string {
  const letters = new Set(
    rows.flatMap((row) => [...new Set(row.symbols)]).filter((s) =>
      !symbols.hasLegendFor(s) && symbols.isPowerLetter(s)
    ),
  );
  if (letters.size === 0) return "";
  const reading = letters.size > 1 ? "were read as powers" : "was read as a power";
  return `; in this grid ${[...letters].map(quote).join(", ")} ${reading}`;
}

function hintForUnknown(symbol: string, format: LevelFormat): string {
  // No legend would help: the row is separated differently from the others.
  if (/^\d+$|\S[\s,;]+\S/.test(symbol)) return "use the same separator between all cells; toughness goes up to 999";
  const legend = `"legend: ${symbol.slice(0, 40)} =`;
  const hint = `say what it means above the grid, as in ${legend} empty" or ${legend} 2 #ff8800"`;
  const later = laterFormatHint(format, (later) => brickOf(later, symbol));
  return later ? `to make it a brick of kind ${brickOf(latestFormat(), symbol)!.kind}, ${later}; or ${hint}` : hint;
}

export function readCells(rows: readonly Row[], width: number, symbols: Symbols, report: Report): GridCells {
  let note: string | undefined;
  const messages = new Map<string, string>();
  function describe(symbol: string): string {
    const powers = /\p{L}/u.test(symbol) ? note ??= powersNote(rows, symbols) : "";
    return `unknown symbol ${quote(symbol)} is read as a pink brick${powers}`;
  }
  function reportGuess(row: Row, symbol: string, times: number): void {
    const place: LazyPlace = [row.line.number, () => placeOfCell(row, row.symbols.indexOf(symbol))];
    if (symbol.trim() === "") {
      return report.add(
        "warning",
        "stray-space",
        place,
        "a space in a packed row is read as an empty cell",
        'write "-"',
        times,
      );
    }
    const message = messages.get(symbol) ?? messages.set(symbol, describe(symbol)).get(symbol)!;
    report.add("warning", "unknown-symbol", place, message, () => hintForUnknown(symbol, symbols.format), times);
  }
  return rows.map((row) => {
    const cells: GridCells[number] = new Array(width);
    const unknown = new Map<string, number>();
    for (let column = 0; column < width; column++) {
      const symbol = row.symbols[column] ?? "";
      const cell = symbols.use(symbol);
      if (cell === undefined) unknown.set(symbol, (unknown.get(symbol) ?? 0) + 1);
      cells[column] = cell !== undefined ? cell : symbol.trim() === "" ? null : DUD;
    }
    for (const [symbol, times] of unknown) reportGuess(row, symbol, times);
    return cells;
  });
}
