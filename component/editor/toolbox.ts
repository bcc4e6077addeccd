// What the author paints with.
import {
  boxBetween,
  type Brush,
  lineBetween,
  paintSpots,
  reframe,
  regionAround,
  type Spot,
  withMirrored,
} from "../../core/levels/edit/painting.ts";
import type { Drop } from "../../core/levels/formats/format.ts";
import { type Cell, type Level, withoutDrop } from "../../core/levels/level.ts";

/** Each has the key that chooses it. */
export const TOOLS = { brush: "b", box: "r", fill: "f", erase: "e", pick: "i" } as const;
export type Tool = keyof typeof TOOLS;

export class Toolbox {
  tool: Tool = "brush";
  isMirrored = false;
  /** Without a colour or a capsule. */
  brick: Cell = { kind: "plain", toughness: 1 };
  color: string | undefined;
  /** While there is one, the tools pin it and leave the bricks alone. */
  pin: Drop | undefined;

  get brush(): Brush {
    if (this.tool === "erase") return { brick: null };
    return this.pin ? { pin: this.pin } : { brick: { ...this.brick, ...this.color && { color: this.color } } };
  }

  /** Whoever chooses something to paint with wants a tool that paints. */
  take(choice: Partial<Pick<Toolbox, "brick" | "color" | "pin">>): void {
    Object.assign(this, { pin: undefined }, choice);
    if (this.tool === "erase" || this.tool === "pick") this.tool = "brush";
  }

  pickUp(cell: Cell | null | undefined): void {
    if (!cell) return;
    const { color, ...brick } = withoutDrop(cell);
    this.take({ brick, color });
  }
}

/** One movement of a tool over a level. Until it ends, it changes only what is shown. */
export class Stroke {
  level: Level;
  readonly start: { readonly level: Level; readonly spot: Spot };
  readonly #tool: Tool;
  readonly #brush: Brush;
  readonly #isMirrored: boolean;
  #last: Spot;

  constructor(level: Level, spot: Spot, { tool, brush, isMirrored }: Pick<Toolbox, "tool" | "brush" | "isMirrored">) {
    this.start = { level: this.level = level, spot: this.#last = spot };
    [this.#tool, this.#brush, this.#isMirrored] = [tool, brush, isMirrored];
    this.reach(spot);
  }

  /** A brick below the last row adds the rows that it needs. */
  reach(spot: Spot): void {
    const start = this.start;
    let base = this.#tool === "box" || this.#tool === "fill" ? start.level : this.level;
    const rows = Math.max(spot[0], start.spot[0]) + 1;
    if (rows > base.rows && "brick" in this.#brush && this.#brush.brick) base = reframe(base, rows, base.columns);
    const spots = this.#tool === "box"
      ? boxBetween(base, start.spot, spot)
      : this.#tool === "fill"
      ? regionAround(base, spot)
      : lineBetween(this.#last, spot);
    const inside = spots.filter(([row]) => row < base.rows);
    this.level = paintSpots(base, this.#isMirrored ? withMirrored(base, inside) : inside, this.#brush);
    this.#last = spot;
  }
}
