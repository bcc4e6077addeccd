import { brickOf, type LevelFormat } from "../formats/format.ts";
import { latestFormat } from "../formats/lookup.ts";
import type { Cell } from "../level.ts";
import type { Line, Place } from "./diagnostics.ts";
import { readLegend } from "./legend.ts";

interface LegendEntry {
  readonly cell: Cell | null;
  readonly place: Place;
  used: boolean;
}

export interface Definition {
  readonly symbol: string;
  readonly cell: Cell | null;
  readonly line: Line;
}

/** Meanings that come from outside a file, as those of `convert --legend` do. */
export class OuterLegend {
  readonly meanings: ReadonlyMap<string, Cell | null>;
  /** The symbols that no file has used yet. */
  readonly unused: Set<string>;

  /** Each line is `SYMBOL = MEANING`. Throws a `DataError`. */
  constructor(lines: readonly string[] = []) {
    this.meanings = new Map(lines.map((line) => readLegend(line, latestFormat())));
    this.unused = new Set(this.meanings.keys());
  }

  use(symbol: string): Cell | null | undefined {
    const meaning = this.meanings.get(symbol);
    if (meaning !== undefined) this.unused.delete(symbol);
    return meaning;
  }
}

/** What the symbols of one file mean: its legend so far, then any from outside, and behind those its format. */
export class Symbols {
  readonly format: LevelFormat;
  readonly legend: Map<string, LegendEntry> = new Map();
  /** Every line of the legend that could be read, in the file's order. */
  readonly definitions: Definition[] = [];
  readonly #outer: OuterLegend;

  constructor(format: LevelFormat, outer: OuterLegend) {
    this.format = format;
    this.#outer = outer;
  }

  hasLegendFor(symbol: string): boolean {
    return this.legend.has(symbol) || this.#outer.meanings.has(symbol);
  }

  knows(symbol: string): boolean {
    return this.hasLegendFor(symbol) || brickOf(this.format, symbol) !== undefined;
  }

  /** Whether it is a power's letter in the format, whatever the legend says. */
  isPowerLetter(symbol: string): boolean {
    return brickOf(this.format, symbol)?.power !== undefined;
  }

  /** The meaning of a symbol that a grid uses: `null` for an empty cell, and `undefined` where it has none. */
  use(symbol: string): Cell | null | undefined {
    const entry = this.legend.get(symbol);
    if (entry) entry.used = true;
    const meaning = entry ? entry.cell : this.#outer.use(symbol);
    return meaning === undefined ? brickOf(this.format, symbol) : meaning;
  }
}
