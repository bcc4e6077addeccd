// From the lines of a grid to the symbols in its cells.
import { asTyped, DASH_WIDTHS } from "../../text/as_typed.ts";
import { MAX_SIDE } from "../level.ts";
import { type Line, type Place, placeIn } from "./diagnostics.ts";

/** A spreadsheet's separators, spaces, or "" for a packed grid. */
export type Separator = "\t" | ";" | "," | " " | "";

export interface Row {
  readonly line: Line;
  readonly separator: Separator;
  /** Empty for a blank line. */
  readonly symbols: readonly string[];
}

/** A longer line is no row, so the rest of it is not worth splitting. */
export const MOST_CHARACTERS = 50 * MAX_SIDE;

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

export function isSpreadsheet(separator: Separator): boolean {
  return separator !== "" && separator !== " ";
}

export function hasWord(text: string): boolean {
  return /\p{L}{3}/u.test(text);
}

export function unquote(text: string): string {
  return text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** A line without the empty cells and the quotes that a spreadsheet adds to a row with one cell. */
export function loneCell(text: string): string {
  let end = text.length;
  // A pattern anchored at the end would take quadratic time.
  for (let padding; (padding = /([\s,;]|[\t,;]"")$/.exec(text.slice(Math.max(0, end - 3), end)));) {
    end -= padding[0].length;
  }
  return unquote(text.slice(0, end).trimStart());
}

/** Tabs at the ends of lines alone are indentation, unless they keep each row's one brick in its column. */
function usesTabs(texts: readonly string[]): boolean {
  if (texts.some((text) => text.trim().includes("\t"))) return true;
  const widths = new Set(texts.map((text) => text.split("\t").length));
  return widths.size === 1 && !widths.has(1) && texts.every((text) => /^\s*(\d{1,3}|\S)\s*$/.test(text)) &&
    texts.some((text) => text.endsWith("\t"));
}

function separatorOf(text: string, allowsTabs: boolean): Separator {
  if (allowsTabs && text.includes("\t")) return "\t";
  if (text.includes(";")) return ";";
  if (text.includes(",")) return ",";
  return /\S\s+\S/.test(text) ? " " : "";
}

/** The separator that most lines use. A line with words in it, as a title has, counts for less. */
export function findSeparator(lines: readonly Line[]): Separator {
  const texts = lines.map((line) => line.text).filter((text) => text.trim() !== "");
  const tabs = texts.some((text) => text.includes("\t")) && usesTabs(texts);
  const votes = new Map<Separator, number>();
  let best: Separator = "";
  for (const text of texts) {
    const own = separatorOf(text, tabs);
    votes.set(own, (votes.get(own) ?? 0) + (hasWord(text) ? 0.4 : 1));
    // On a tie the later line wins, since what is not a row comes first.
    if (votes.get(own)! >= (votes.get(best) ?? 0)) best = own;
  }
  return best;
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

/** An accent, or the mark that makes "❤" an emoji, belongs to the character before it. */
function splitCharacters(text: string): string[] {
  return /^[ -~]*$/.test(text) ? text.split("") : text.match(/.\p{M}*/gsu)!;
}

function splitRow(text: string, separator: Separator): string[] {
  if (text.trim() === "" && !(separator === "\t" && text.includes("\t"))) return [];
  if (separator === "") return splitCharacters(unquote(text.trim()));
  return separator === " " ? text.trim().split(/\s+/).map(unquote) : splitCells(text, separator);
}

export function splitRows(lines: readonly Line[], separator: Separator): Row[] {
  const split = (dashes: readonly number[]): Row[] =>
    lines.map((line) => {
      const text = line.text.length > MOST_CHARACTERS ? line.text.trim().slice(0, MOST_CHARACTERS) : line.text;
      return { line, separator, symbols: splitRow(asTyped(text, dashes), separator) };
    });
  if (separator !== "" || !lines.some((line) => /[–—―]/.test(line.text))) return split(DASH_WIDTHS[0]);
  // Editors turn one, two or three hyphens into a dash. The right reading is the one that squares the grid.
  const evenness = (rows: Row[]): number => commonest(rows.map((row) => row.symbols.length).filter(Boolean)).times;
  return DASH_WIDTHS.map(split).reduce((best, rows) => evenness(rows) > evenness(best) ? rows : best);
}

/** Where a row's cell stands in its line. */
export function placeOfCell({ line, separator, symbols }: Row, column: number): Place {
  const { text } = line;
  if (column >= symbols.length) return placeIn(line, "", text.trimEnd().length);
  let from = 0;
  for (const symbol of symbols.slice(0, column)) {
    const found = text.indexOf(symbol, from);
    // A hyphen that stands for a typographic dash must not be taken for a later, real one.
    if (found >= 0 && !/[^\s"\u200b-\u2212]/.test(text.slice(from, found))) from = found + symbol.length;
    if (isSpreadsheet(separator)) from = text.indexOf(separator, from) + 1;
  }
  return placeIn(line, symbols[column], from);
}
