import { brickOf, type LevelFormat } from "../formats/format.ts";
import type { Cell } from "../level.ts";
import type { Place } from "./diagnostics.ts";

interface LegendEntry {
  readonly cell: Cell | null;
  readonly place: Place;
  used: boolean;
}

/** What the symbols of one file mean: its legend so far, and behind that its format. */
export class Symbols {
  readonly format: LevelFormat;
  readonly legend: Map<string, LegendEntry> = new Map();

  constructor(format: LevelFormat) {
    this.format = format;
  }

  knows(symbol: string): boolean {
    return this.legend.has(symbol) || brickOf(this.format, symbol) !== undefined;
  }

  /** Whether it is a power's letter in the format, whatever the legend says. */
  isPowerLetter(symbol: string): boolean {
    return brickOf(this.format, symbol)?.power !== undefined;
  }

  /** The meaning of a symbol that a grid uses: `null` for an empty cell, and `undefined` where it has none. */
  use(symbol: string): Cell | null | undefined {
    const entry = this.legend.get(symbol);
    if (!entry) return brickOf(this.format, symbol);
    entry.used = true;
    return entry.cell;
  }
}
