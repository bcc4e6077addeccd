// From the lines of a grid to the symbols in its cells.
import { type Line, type Place, placeIn } from "./diagnostics.ts";
import { unquote } from "./headers.ts";

/** A spreadsheet's separators, spaces, or "" for a packed grid. */
export type Separator = "\t" | ";" | "," | " " | "";

export interface Row {
  readonly line: Line;
  /** Empty for a blank line. */
  readonly symbols: readonly string[];
}

/** How many hyphens an en dash and an em dash may stand for, likeliest first. */
const DASH_WIDTHS = [[1, 1], [1, 2], [2, 3], [2, 2], [1, 3]];

/** The commonest value; of two that are equally common, the greater. */
export function commonest(values: readonly number[]): { value: number; times: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, times: 0 };
  for (const value of values) {
    const times = (counts.get(value) ?? 0) + 1;
    counts.set(value, times);
    if (times > best.times || (times === best.times && value > best.value)) best = { value, times };
  }
  return best;
}

export function hasWord(text: string): boolean {
  return /\p{L}{3}/u.test(text);
}

/** Tabs at the ends of lines alone are indentation, unless they keep each row's one brick in its column. */
function usesTabs(texts: readonly string[]): boolean {
  if (texts.some((text) => text.trim().includes("\t"))) return true;
  const widths = new Set(texts.map((text) => text.split("\t").length));
  return widths.size === 1 && !widths.has(1) && texts.every((text) => /^\s*(\d{1,3}|\S)\s*$/.test(text)) &&
    texts.some((text) => text.endsWith("\t"));
}

/** The separator that most lines use. A line with words in it, as a title has, counts for less. */
export function findSeparator(lines: readonly Line[]): Separator {
  const texts = lines.map((line) => line.text).filter((text) => text.trim() !== "");
  const tabs = texts.some((text) => text.includes("\t")) && usesTabs(texts);
  const votes = new Map<Separator, number>();
  let best: Separator = "";
  for (const text of texts) {
    const own = tabs && text.includes("\t")
      ? "\t"
      : text.includes(";")
      ? ";"
      : text.includes(",")
      ? ","
      : /\S\s+\S/.test(text)
      ? " "
      : "";
    votes.set(own, (votes.get(own) ?? 0) + (hasWord(text) ? 0.4 : 1));
    // On a tie the later line wins, since what is not a row comes first.
    if (votes.get(own)! >= (votes.get(best) ?? 0)) best = own;
  }
  return best;
}

function plainDashes(text: string, [en, em]: readonly number[]): string {
  if (!/[\u2010-\u2015\u2212…]/.test(text)) return text;
  return text.replace(/[\u2010-\u2012\u2212]/g, "-").replace(/–/g, "-".repeat(en)).replace(/[—―]/g, "-".repeat(em))
    .replace(/…/g, "...");
}

/** Splits at a spreadsheet's separator, which means nothing inside quotes. */
export function splitCells(text: string, separator: string): string[] {
  const cells: string[] = [];
  let isOpen = false;
  for (const piece of text.split(separator)) {
    if (isOpen) cells[cells.length - 1] += separator + piece;
    else cells.push(piece);
    if ((isOpen || /^\s*"/.test(piece)) && piece.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return (isOpen ? text.split(separator) : cells).map((cell) => unquote(cell.trim()).trim());
}

function splitRow(text: string, separator: Separator): string[] {
  if (text.trim() === "" && !(separator === "\t" && text.includes("\t"))) return [];
  if (separator === "") return [...unquote(text.trim())];
  return separator === " " ? text.trim().split(/\s+/).map(unquote) : splitCells(text, separator);
}

export function splitRows(lines: readonly Line[], separator: Separator): Row[] {
  const split = (dashes: readonly number[]): Row[] =>
    lines.map((line) => {
      const text = plainDashes(line.text, dashes);
      return { line, symbols: splitRow(separator === "" ? text : text.replace(/[“”]/g, '"'), separator) };
    });
  if (separator !== "" || !lines.some((line) => /[–—―]/.test(line.text))) return split(DASH_WIDTHS[0]);
  // Editors turn one, two or three hyphens into a dash. The right reading is the one that squares the grid.
  const evenness = (rows: Row[]): number => commonest(rows.map((row) => row.symbols.length).filter(Boolean)).times;
  return DASH_WIDTHS.map(split).reduce((best, rows) => evenness(rows) > evenness(best) ? rows : best);
}

/** Where a row's cell stands in its line. */
export function placeOfCell({ line, symbols }: Row, column: number): Place {
  let from = 0;
  for (const symbol of symbols.slice(0, column)) {
    const found = line.text.indexOf(symbol, from);
    if (found >= 0) from = found + symbol.length;
  }
  return placeIn(line, symbols[column] ?? "", column < symbols.length ? from : line.text.trimEnd().length);
}
