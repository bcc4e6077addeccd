// The level as the game draws it, with what only its author needs to see on top.
import type { BrickState } from "../../core/engine/events.ts";
import { FIELD } from "../../core/engine/field.ts";
import { cellBox, type GridShape } from "../../core/engine/wall/grid.ts";
import { centreOfCell } from "../../core/engine/wall/portals.ts";
import { gridShape, spareRows } from "../../core/engine/wall/wall.ts";
import type { Rules } from "../../core/engine/world.ts";
import { pinsOf, type Spot, spotsWhere } from "../../core/levels/edit/painting.ts";
import type { Level } from "../../core/levels/level.ts";
import { paintPortrait } from "../render/foes/boss.ts";
import type { Look } from "../render/look.ts";
import { MARGIN, Painter } from "../render/painter.ts";
import { dashes, disc, INK, outline, type Pen, stamp } from "../render/pen.ts";
import { pictureOfLevel } from "../render/picture.ts";
import { paintCapsule } from "../render/pieces.ts";
import { createSprites, type Sprite } from "../render/sprites.ts";

/** In pixels. On smaller cells a capsule is a dot, and there are no grid lines. */
const LEAST_DETAILED = 9;
const PIN_MARKS: Readonly<Record<string, string>> = { random: "?", none: "close" };

export interface BoardMarks {
  readonly faults: readonly Spot[];
  readonly isMirrored: boolean;
}

/** Where the cells that can be painted lie, in field units. There may be room for more rows than the level has. */
export function latticeOf(level: Level, rules: Rules): GridShape {
  const grid = gridShape(level, rules);
  const top = grid.top + spareRows(level, rules) * grid.cellHeight;
  return { ...grid, top, rows: Math.max(level.rows, Math.floor((rules.grid.lowest - top) / grid.cellHeight)) };
}

function isSameBrick(one: BrickState | undefined, other: BrickState): one is BrickState {
  return one?.kind === other.kind && one.hits === other.hits && one.toughness === other.toughness &&
    one.color === other.color && one.power === other.power && one.x === other.x && one.y === other.y;
}

export class BoardPainter {
  readonly painter: Painter;
  readonly #pen: Pen;
  readonly #scale: number;
  readonly #sprite: Sprite;
  /** By cell. The painter paints only the bricks that it has not seen before. */
  readonly #bricks: BrickState[] = [];

  constructor(canvas: HTMLCanvasElement, size: number, look: Look) {
    this.painter = new Painter(canvas, size, look);
    this.#pen = canvas.getContext("2d")!;
    this.#scale = size / (FIELD + 2 * MARGIN);
    this.#sprite = createSprites(this.#pen, this.#scale, look.theme.font);
  }

  paint(level: Level, { faults, isMirrored }: BoardMarks): void {
    const pen = this.#pen;
    const { rules, theme } = this.painter.look;
    const picture = pictureOfLevel(level, rules);
    const bricks = picture.bricks.map((brick) => {
      const index = brick.row * level.columns + brick.column;
      return isSameBrick(this.#bricks[index], brick)
        ? this.#bricks[index]
        : this.#bricks[index] = { ...brick, visible: true };
    });
    this.painter.paint({ ...picture, bricks });
    const lattice = latticeOf(level, rules);
    const veiled = spotsWhere(level, (cell) => cell && rules.brickTypes[cell.kind].unseen);
    this.#shade(veiled, lattice, theme.background, 0.6);
    this.#paintLines(level, lattice, isMirrored);
    this.#paintPins(level, lattice);
    this.#paintFaults(faults, lattice);
    if (!level.boss) return;
    pen.translate(FIELD / 2, 7);
    paintPortrait(pen, rules.bossOf(level)!, theme);
  }

  #shade(spots: readonly Spot[], lattice: GridShape, color: string, opacity: number): void {
    const pen = this.#pen;
    [pen.fillStyle, pen.globalAlpha] = [color, opacity];
    for (const [row, column] of spots) {
      const { left, top } = cellBox(lattice, row, column);
      pen.fillRect(left, top, lattice.cellWidth, lattice.cellHeight);
    }
    pen.globalAlpha = 1;
  }

  #paintLines({ rows, columns }: Level, { top, cellWidth, cellHeight }: GridShape, isMirrored: boolean): void {
    const pen = this.#pen;
    const { onSky, accent } = this.painter.look.theme;
    const [bottom, hair] = [top + rows * cellHeight, 1 / this.#scale];
    [pen.fillStyle, pen.globalAlpha] = [onSky, 0.16];
    if (Math.min(cellWidth, cellHeight) * this.#scale >= LEAST_DETAILED) {
      for (let row = 0; row < rows; row++) pen.fillRect(0, top + row * cellHeight, FIELD, hair);
      for (let column = 1; column < columns; column++) pen.fillRect(column * cellWidth, top, hair, bottom - top);
    }
    pen.globalAlpha = 0.45;
    pen.fillRect(0, bottom, FIELD, hair);
    pen.globalAlpha = 1;
    if (isMirrored) dashes(pen, [1], accent, 0.25, FIELD / 2, top, FIELD / 2, bottom);
  }

  #paintPins(level: Level, lattice: GridShape): void {
    const { rules } = this.painter.look;
    const pinAt = pinsOf(level);
    const spots = spotsWhere(level, (cell, row, column) => cell ? cell.drop : level.latent && pinAt(row, column));
    const size = Math.min(lattice.cellWidth / 8.5, lattice.cellHeight / 5.2, 0.7);
    for (const [row, column] of spots) {
      const drop = pinAt(row, column)!.drop!;
      const { x, y } = centreOfCell(lattice, row * level.columns + column);
      this.#sprite(`${drop} ${size}`, x, y, 4.6 * size, (pen) => {
        pen.scale(size, size);
        if (drop in rules.capsuleTypes) return paintCapsule(pen, drop, rules);
        disc(pen, INK, 0, 0, 2);
        stamp(pen, PIN_MARKS[drop], "#fff", 0, 0, 3);
      });
    }
  }

  /** A frame as well as a tint, since the bricks may be of any colour. */
  #paintFaults(spots: readonly Spot[], lattice: GridShape): void {
    const pen = this.#pen;
    const { danger } = this.painter.look.theme;
    this.#shade(spots, lattice, danger, 0.45);
    if (lattice.cellHeight * this.#scale < LEAST_DETAILED) return;
    pen.beginPath();
    for (const [row, column] of spots) {
      const { left, top } = cellBox(lattice, row, column);
      pen.rect(left + 0.2, top + 0.2, lattice.cellWidth - 0.4, lattice.cellHeight - 0.4);
    }
    outline(pen, "#fff", 0.5);
    outline(pen, danger, 0.25);
  }
}
