import type { BrickState } from "../../core/engine/events.ts";
import { cellBox } from "../../core/engine/wall/grid.ts";
import { paintBrick } from "./bricks.ts";
import type { Look } from "./look.ts";
import { createLayer, type Pen, preparePen } from "./pen.ts";
import type { Picture } from "./picture.ts";

/** The bricks, on a canvas of their own where only those that change are painted again. */
export class WallLayer {
  readonly pen: Pen;
  /** The bricks whose fuse is burning. */
  lit: readonly BrickState[] = [];
  readonly #look: Look;
  readonly #toPixels: (units: number) => number;
  #bricks: readonly BrickState[] = [];
  #shape = "";

  constructor(size: number, look: Look, toPixels: (units: number) => number) {
    this.pen = createLayer(size);
    this.#look = look;
    this.#toPixels = toPixels;
    preparePen(this.pen, look.theme.font);
  }

  update({ bricks, grid }: Picture): void {
    if (bricks === this.#bricks) return;
    const { pen } = this;
    const pixelsOf = ({ row, column }: BrickState): [number, number, number, number] => {
      const { left, top, right, bottom } = cellBox(grid, row, column);
      const [x, y, endX, endY] = [left, top, right, bottom].map(this.#toPixels);
      return [x, y, endX - x, endY - y];
    };
    const shape = JSON.stringify(grid);
    if (shape !== this.#shape) {
      this.#shape = shape;
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      this.#bricks = [];
    }
    // A brick's state is the same object for as long as it does not change.
    const [before, now] = [new Set(this.#bricks), new Set(bricks)];
    for (const brick of before) if (!now.has(brick)) pen.clearRect(...pixelsOf(brick));
    for (const brick of bricks) {
      if (brick.visible && !before.has(brick)) paintBrick(pen, brick, this.#look, ...pixelsOf(brick));
    }
    this.#bricks = bricks;
    this.lit = bricks.filter((brick) => brick.lit);
  }
}
