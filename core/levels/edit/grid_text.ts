// Writing symbols into the lines of a grid, in the style that those have.
import { isSpreadsheet, type Row, type Separator } from "../read/cells.ts";
import { Report } from "../read/diagnostics.ts";
import { dropRows } from "../read/drops.ts";
import { isBlank } from "../read/guesses.ts";
import type { Layout } from "../read/source.ts";
import type { Patch } from "./patch.ts";

export type SymbolGrid = readonly (readonly string[])[];

function indentOf({ line }: Row): string {
  return /^ */.exec(line.text)![0];
}

/** A row's cells, each with the white space around it, or `undefined` if the reader did more than split it. */
function piecesOf({ line, separator, symbols }: Row): string[] | undefined {
  const text = isSpreadsheet(separator) ? line.text : line.text.trimEnd();
  const pieces = isSpreadsheet(separator)
    ? text.split(separator)
    : text.match(separator === "" ? /(?:^\s+)?.\p{M}*/gsu : /\s*\S+/g) ?? [];
  const isPlain = pieces.length === symbols.length && pieces.every((piece, at) => piece.trim() === symbols[at]);
  return isPlain && pieces.length > 0 ? pieces : undefined;
}

/** Keeps the columns lined up where there is room. */
function refill(piece: string, symbol: string, separator: Separator, isFirst: boolean): string {
  const [, before, old, after] = /^(\s*)(.*?)(\s*)$/s.exec(piece)!;
  if (separator !== " " || before.includes("\t")) return before + symbol + after;
  return symbol.padStart(Math.max(before.length + old.length, symbol.length + (isFirst ? 0 : 1)));
}

/** `symbols` in the style of the row `like`. */
function rowText(symbols: readonly string[], like: Row, indent: string): string {
  const { separator } = like;
  const pieces = piecesOf(like);
  if (!pieces) return indent + symbols.join(separator);
  const further = pieces.length > 1 ? pieces.at(-1)! : separator === " " ? " -" : "-";
  return symbols.map((symbol, at) =>
    symbol === like.symbols[at] ? pieces[at] : refill(pieces[at] ?? further, symbol, separator, at === 0)
  ).join(isSpreadsheet(separator) ? separator : "");
}

/**
 * Makes `rows` hold `wanted`. It touches the rows that `isStale` picks, and adds or removes rows at the end.
 * `isAfresh` gives up their spacing.
 */
export function writeGrid(
  patch: Patch,
  rows: readonly Row[],
  wanted: SymbolGrid,
  isStale: (row: Row, index: number) => boolean,
  isAfresh = false,
): void {
  const [indent] = rows.filter((row) => !isBlank(row)).map(indentOf).sort();
  const textOf = (symbols: readonly string[], like: Row): string =>
    isAfresh ? indent + symbols.join(like.separator) : rowText(symbols, like, indent);
  rows.forEach((row, index) => {
    const { number, text } = row.line;
    if (index >= wanted.length) return patch.remove(number);
    if (!isStale(row, index)) return;
    const tail = patch.lineAt(number).slice(isSpreadsheet(row.separator) ? text.length : text.trimEnd().length);
    patch.replace(number, textOf(wanted[index], row) + (isBlank(row) ? "" : tail));
  });
  const last = rows.at(-1)!;
  patch.addAfter(last.line.number, ...wanted.slice(rows.length).map((symbols) => textOf(symbols, last)));
}

/** A new grid, in the style of the row `like`. */
export function gridLinesLike(like: Row, wanted: SymbolGrid): string[] {
  return wanted.map((symbols) => rowText(symbols, like, indentOf(like)));
}

export function dropRowsOf({ drops, rows }: Layout): Row[] {
  return drops ? dropRows(drops.grid, rows[0].separator, new Report()) : [];
}
