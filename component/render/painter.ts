import type { GameEvent, GameEventType } from "../../core/engine/events.ts";
import { FIELD, TICKS_PER_SECOND, toTicks } from "../../core/engine/field.ts";
import { paintBackdrop } from "./backdrop.ts";
import { paintBomb, paintBoss } from "./boss.ts";
import { createLayer, dashes, line, outline, type Pen, preparePen, slab, stamp } from "./pen.ts";
import type { Picture } from "./picture.ts";
import { paintBall, paintCapsule, paintFixtures, paintPaddle, paintPaddleOutline } from "./pieces.ts";
import { Sparks } from "./sparks.ts";
import { createSprites, type Sprite } from "./sprites.ts";
import type { Look } from "./theme.ts";
import { Tracks } from "./tracks.ts";
import { WallLayer } from "./wall_layer.ts";

/** The room around the field for the walls, in units. `layout.css` places the corner markers to match. */
const MARGIN = 1.2;
const SHAKES: readonly GameEventType[] = ["blast", "bomb-hit", "boss-defeated", "life-lost"];

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How the present moment is to be drawn. The defaults give a still picture. */
export interface Moment {
  /** Since the last frame. */
  readonly seconds?: number;
  /** How far the present lies between the last two ticks, from 0 to 1. */
  readonly between?: number;
  /** For people who asked for less motion. */
  readonly isCalm?: boolean;
  /** Where the paddle will be when play goes on. */
  readonly aim?: number;
}

/** Draws pictures at one size and in one look. It knows no game, and keeps what animation needs itself. */
export class Painter {
  readonly size: number;
  readonly look: Look;
  readonly #pen: Pen;
  readonly #scale: number;
  readonly #backdrop: Pen;
  readonly #wall: WallLayer;
  readonly #sparks: Sparks;
  readonly #sprite: Sprite;
  #time = 0;
  /** When each type of event last happened, in `#time`. */
  #happenedAt = new Map<GameEventType, number>();
  #tracks = new Tracks();

  constructor(canvas: HTMLCanvasElement, size: number, look: Look) {
    const { theme } = this.look = look;
    canvas.width = canvas.height = this.size = size;
    this.#pen = canvas.getContext("2d")!;
    this.#scale = size / (FIELD + 2 * MARGIN);
    this.#backdrop = createLayer(size);
    this.#wall = new WallLayer(size, look, (units) => Math.round((units + MARGIN) * this.#scale));
    this.#sparks = new Sparks(look);
    this.#sprite = createSprites(this.#pen, this.#scale, theme.font);
    for (const pen of [this.#pen, this.#backdrop]) preparePen(pen, theme.font);
    this.#useUnits(this.#backdrop, 0, 0);
    paintBackdrop(this.#backdrop, theme);
  }

  get isBusy(): boolean {
    return this.#sparks.isBusy;
  }

  /** To be called after each tick. */
  follow(picture: Picture, events: readonly GameEvent[]): void {
    this.#tracks.add(picture);
    for (const event of events) {
      this.#happenedAt.set(event.type, this.#time);
      this.#sparks.react(event);
    }
  }

  /** Forgets what was moving: for another game, or a replay that has jumped. */
  cut(): void {
    this.#tracks = new Tracks();
    this.#happenedAt.clear();
    this.#sparks.clear();
  }

  /** Falls from 1 to 0 in the `seconds` after an event. */
  #after(type: GameEventType, seconds: number): number {
    return Math.max(0, 1 - (this.#time - (this.#happenedAt.get(type) ?? -Infinity)) / seconds);
  }

  #useUnits(pen: Pen, x: number, y: number): void {
    pen.setTransform(this.#scale, 0, 0, this.#scale, (MARGIN + x) * this.#scale, (MARGIN + y) * this.#scale);
  }

  paint(picture: Picture, { seconds = 0, between = 1, isCalm = false, aim }: Moment = {}): void {
    const pen = this.#pen;
    this.#sparks.isCalm = isCalm;
    const time = this.#time += seconds;
    const motion = isCalm || seconds === 0 ? 0 : 1;
    const shake = motion * 0.7 * Math.max(...SHAKES.map((type) => this.#after(type, 0.25)));
    const [shakeX, shakeY] = [Math.sin(time * 71) * shake, Math.cos(time * 53) * shake];
    const slide = motion *
      (this.#after("descent", 0.15) * picture.grid.cellHeight + this.#after("level-start", 0.5) ** 3 * 64);

    pen.resetTransform();
    pen.drawImage(this.#backdrop.canvas, 0, 0);
    this.#wall.update(picture);
    pen.drawImage(this.#wall.pen.canvas, Math.round(shakeX * this.#scale), Math.round((shakeY - slide) * this.#scale));
    this.#useUnits(pen, shakeX, shakeY);
    this.#paintWarnings(picture, seconds);
    paintBoss(pen, this.#sprite, picture, this.look, isCalm ? 0 : time, this.#after("boss-hit", 0.35));
    this.#sparks.paint(pen, seconds);
    // What the player must track comes last, and does not shake.
    this.#useUnits(pen, 0, 0);
    this.#paintPieces(picture, between, motion, aim);
  }

  #paintWarnings({ grid, descentIn, bricks }: Picture, seconds: number): void {
    const pen = this.#pen;
    const { theme, rules } = this.look;
    const { cellWidth: width, cellHeight: height } = grid;
    for (const { x, y } of this.#wall.lit.slice(0, 60)) {
      slab(pen, "#16102e60", x - width / 2, y - height / 2, width, height, 0.6);
      outline(pen, theme.danger, 0.4);
      stamp(pen, "burst", theme.accent, x, y, 3 + Math.sin(this.#time * 12) * 0.6);
      if (Math.random() < seconds * 30) this.#sparks.scatter(x, y, theme.accent, 1, 14, 0.35);
    }
    if (descentIn === null || bricks.length === 0) return;
    const limit = grid.top + (grid.rows - 1) * height;
    pen.globalAlpha = 0.45;
    dashes(pen, [2], theme.danger, 0.25, 1, limit, FIELD, limit);
    pen.globalAlpha = 1;
    if (descentIn > toTicks(rules.descent.warningSeconds)) return;
    const y = bricks.at(-1)!.y + height / 2 + 1.2;
    for (let x = 10; x < FIELD; x += 16) line(pen, theme.danger, 0.7, x - 2, y, x, y + 1.7, x + 2, y);
  }

  #paintPieces(picture: Picture, between: number, motion: number, aim: number | undefined): void {
    const pen = this.#pen;
    const { look } = this;
    const { rules } = look;
    const { effects, paddle } = picture;
    const isActive = (kind: string): boolean => effects.some((effect) => effect.kind === kind);
    const lag = (1 - between) / TICKS_PER_SECOND;
    const paddleLag = this.#tracks.paddleStep * (1 - between);
    paintFixtures(pen, picture, isActive, look);
    if (paddle) {
      const spring = this.#after("paddle-bounce", 0.3);
      const give = motion * spring * Math.sin((1 - spring) * 8) * 1.1;
      if (aim !== undefined) paintPaddleOutline(pen, paddle, look.theme);
      paintPaddle(pen, paddle, aim ?? paddle.x - paddleLag, give, isActive, look);
    }
    for (const { kind, x, y, vx, vy } of picture.capsules) {
      const paint = (pen: Pen): void => paintCapsule(pen, kind, rules);
      this.#sprite(kind, x - vx * lag, y - vy * lag, 1.5 * rules.capsules.radius, paint);
    }
    for (const { x, y } of picture.bombs) paintBomb(pen, look, x, y - rules.bombs.speed * lag);
    for (const ball of picture.balls) {
      const trail = this.#tracks.trailOf(ball);
      const from = trail.at(-2) ?? ball;
      const carried = paddle && aim !== undefined ? aim - paddle.x : -paddleLag;
      const x = ball.held ? ball.x + carried : mix(from.x, ball.x, between);
      paintBall(pen, trail, { x, y: mix(from.y, ball.y, between) }, isActive, look);
    }
  }
}
