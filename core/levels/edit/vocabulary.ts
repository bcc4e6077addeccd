import { brickOf, type LevelFormat } from "../formats/format.ts";
import { type Cell, gameplayKey } from "../level.ts";
import type { Row } from "../read/cells.ts";
import { asHeader, isComment } from "../read/headers.ts";
import type { LevelFile } from "../read/parse.ts";
import type { Layout } from "../read/source.ts";
import type { Definition } from "../read/symbols.ts";
import { brickKey, freeSymbol, meaningOf, ownSymbol } from "../spelling.ts";

function keyOf(cell: Cell | null): string {
  return cell ? brickKey(cell) + gameplayKey(cell) : "";
}

function symbolsIn(rows: readonly Row[]): Set<string> {
  const used = new Set<string>();
  for (const { symbols } of rows) for (const symbol of symbols) used.add(symbol);
  return used;
}

/** The lines of the legend that hold for a level's grid. */
function legendFor({ symbols, rows }: Layout): Map<string, Definition> {
  const above = symbols.definitions.filter(({ line }) => line.number < rows[0].line.number);
  return new Map(above.map((definition) => [definition.symbol, definition]));
}

/** The symbols that one level can be written with: the author's own first, and new ones where those lack. */
export class Vocabulary {
  /** The legend lines that the new symbols need. */
  readonly newLines: string[] = [];
  readonly #file: LevelFile;
  readonly #format: LevelFormat;
  readonly #legend: Map<string, Definition>;
  readonly #symbols = new Map<string, string>();
  /** Where there is no separator to show that "12" is one cell. */
  readonly #isPacked: boolean;
  #taken: Set<string> | undefined;
  #tried = 0;

  constructor(file: LevelFile, layout: Layout, format: LevelFormat, isPacked: boolean) {
    [this.#file, this.#format, this.#isPacked] = [file, format, isPacked];
    this.#legend = legendFor(layout);
    const used = symbolsIn(layout.rows);
    for (const symbol of [...used, "-", ".", "0", ...this.#legend.keys()]) {
      const meaning = this.meaningOf(symbol);
      if (meaning === undefined || !this.fits(symbol) || this.#symbols.has(keyOf(meaning))) continue;
      this.#symbols.set(keyOf(meaning), symbol);
    }
  }

  fits(symbol: string): boolean {
    return this.#isPacked && symbol.length > 1 ? /^\S\p{M}*$/u.test(symbol) : symbol.trim() !== "";
  }

  meaningOf(symbol: string): Cell | null | undefined {
    return this.#legend.has(symbol) ? this.#legend.get(symbol)!.cell : brickOf(this.#format, symbol);
  }

  /** A symbol that needs no new line. */
  find(cell: Cell | null): string | undefined {
    const own = cell && !cell.drop && ownSymbol(cell, this.#format);
    return this.#symbols.get(keyOf(cell)) ?? (own && this.fits(own) && !this.#legend.has(own) ? own : undefined);
  }

  findOrDefine(cell: Cell | null): string {
    const found = this.find(cell);
    if (found) return found;
    // A legend holds for the rest of its file, so a new symbol must be new to all of it.
    const taken = this.#taken ??= new Set(this.#file.lines.flatMap((line) => {
      const header = asHeader({ number: 0, text: line });
      return [...header?.key === "legend" ? header.value.split("=")[0] : header || isComment(line) ? "" : line];
    }));
    while (taken.has(freeSymbol(this.#tried))) this.#tried++;
    const symbol = freeSymbol(this.#tried++);
    this.#symbols.set(keyOf(cell), symbol);
    this.newLines.push(`legend: ${symbol} = ${meaningOf(cell, this.#format)}`);
    return symbol;
  }
}

/** For each level, the symbols that it uses, each with the line of the legend that gives its meaning, if one does. */
export function usesOfLegend(layouts: readonly Layout[]): Map<string, Definition | undefined>[] {
  const current = new Map<string, Definition>();
  const { definitions } = layouts[0].symbols;
  let next = 0;
  return layouts.map(({ rows }) => {
    for (; definitions[next]?.line.number < rows[0].line.number; next++) {
      current.set(definitions[next].symbol, definitions[next]);
    }
    return new Map([...symbolsIn(rows)].map((symbol) => [symbol, current.get(symbol)]));
  });
}

/** The lines of the legend that no grid has a use for. */
export function idleDefinitions(layouts: readonly Layout[]): Definition[] {
  const used = new Set(usesOfLegend(layouts).flatMap((uses) => [...uses.values()]));
  return layouts[0].symbols.definitions.filter((definition) => !used.has(definition));
}
