import type { GameEvent, GameEventType } from "../../core/game/events.ts";
import { FIELD, TICKS_PER_SECOND, toTicks } from "../../core/game/field.ts";
import { LATEST_RULES as rules } from "../../core/game/rules.ts";
import type { GameState, Position } from "../../core/game/state.ts";
import { paintBackdrop } from "./backdrop.ts";
import { paintBomb, paintBoss } from "./boss.ts";
import { createLayer, dashes, line, outline, type Pen, preparePen, slab, stamp } from "./pen.ts";
import { paintBall, paintCapsule, paintFixtures, paintPaddle } from "./pieces.ts";
import { Sparks } from "./sparks.ts";
import { createSprites, type Sprite } from "./sprites.ts";
import type { Theme } from "./theme.ts";
import { WallLayer } from "./wall_layer.ts";

/** The room around the field for the walls, in units. `styles.css` places the corner markers to match. */
const MARGIN = 1.2;
const TRAIL_TICKS = 22;
const SHAKES: readonly GameEventType[] = ["blast", "bomb-hit", "boss-defeated", "life-lost"];

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Draws a game at one size and in one theme. It only reads the state, and keeps what animation needs itself. */
export class Painter {
  readonly size: number;
  readonly theme: Theme;
  readonly #pen: Pen;
  readonly #scale: number;
  readonly #backdrop: Pen;
  readonly #wall: WallLayer;
  readonly #sparks: Sparks;
  readonly #sprite: Sprite;
  #state: GameState | undefined;
  #tick = 0;
  #time = 0;
  /** When each type of event last happened, in `#time`. */
  #happenedAt = new Map<GameEventType, number>();
  #trails = new Map<number, Position[]>();
  #paddleXs = [0, 0];

  constructor(canvas: HTMLCanvasElement, size: number, theme: Theme) {
    canvas.width = canvas.height = this.size = size;
    this.theme = theme;
    this.#pen = canvas.getContext("2d")!;
    this.#scale = size / (FIELD + 2 * MARGIN);
    this.#backdrop = createLayer(size);
    this.#wall = new WallLayer(size, theme, (units) => Math.round((units + MARGIN) * this.#scale));
    this.#sparks = new Sparks(theme);
    this.#sprite = createSprites(this.#pen, this.#scale, theme.font);
    for (const pen of [this.#pen, this.#backdrop]) preparePen(pen, theme.font);
    this.#useUnits(this.#backdrop, 0, 0);
    paintBackdrop(this.#backdrop, theme);
  }

  get isBusy(): boolean {
    return this.#sparks.isBusy;
  }

  /** To be called after each tick. */
  follow(state: GameState, events: readonly GameEvent[]): void {
    this.#catchUp(state, state.tick - 1);
    this.#tick = state.tick;
    this.#paddleXs = [this.#paddleXs[1], state.paddle.x];
    this.#trails = new Map(state.balls.map((ball) => {
      const before = ball.held ? [] : this.#trails.get(ball.id)?.slice(-TRAIL_TICKS) ?? [];
      return [ball.id, [...before, ball]];
    }));
    for (const event of events) {
      this.#happenedAt.set(event.type, this.#time);
      this.#sparks.react(event);
    }
  }

  /** Forgets what was moving if this is another game, or a replay that has jumped. */
  #catchUp(state: GameState, tick: number): void {
    if (state === this.#state && tick === this.#tick) return;
    this.#state = state;
    this.#tick = tick;
    this.#paddleXs.fill(state.paddle.x);
    this.#trails.clear();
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

  paint(state: GameState, seconds: number, between: number, isCalm: boolean): void {
    const pen = this.#pen;
    const { theme } = this;
    this.#catchUp(state, state.tick);
    this.#sparks.isCalm = isCalm;
    const time = this.#time += seconds;
    const motion = isCalm || seconds === 0 ? 0 : 1;
    const shake = motion * 0.7 * Math.max(...SHAKES.map((type) => this.#after(type, 0.25)));
    const [shakeX, shakeY] = [Math.sin(time * 71) * shake, Math.cos(time * 53) * shake];
    const slide = motion *
      (this.#after("descent", 0.15) * state.grid.cellHeight + this.#after("level-start", 0.5) ** 3 * 64);

    pen.resetTransform();
    pen.drawImage(this.#backdrop.canvas, 0, 0);
    this.#wall.update(state);
    pen.drawImage(this.#wall.pen.canvas, Math.round(shakeX * this.#scale), Math.round((shakeY - slide) * this.#scale));
    this.#useUnits(pen, shakeX, shakeY);
    this.#paintWarnings(state, seconds);
    paintBoss(pen, this.#sprite, state, theme, isCalm ? 0 : time, this.#after("boss-hit", 0.35));
    this.#sparks.paint(pen, seconds);
    // What the player must track comes last, and does not shake.
    this.#useUnits(pen, 0, 0);
    this.#paintPieces(state, between, motion);
  }

  #paintWarnings({ grid, descentIn, bricks, outcome }: GameState, seconds: number): void {
    const pen = this.#pen;
    const { theme } = this;
    const { cellWidth: width, cellHeight: height } = grid;
    if (outcome === "won") return;
    for (const { x, y } of this.#wall.lit.slice(0, 60)) {
      slab(pen, "#16102e60", x - width / 2, y - height / 2, width, height, 0.6);
      outline(pen, theme.danger, 0.4);
      stamp(pen, "burst", theme.accent, x, y, 3 + Math.sin(this.#time * 12) * 0.6);
      if (Math.random() < seconds * 30) this.#sparks.scatter(x, y, theme.accent, 1, 14, 0.35);
    }
    if (descentIn === null) return;
    const limit = grid.top + (grid.rows - 1) * height;
    pen.globalAlpha = 0.45;
    dashes(pen, [2], theme.danger, 0.25, 1, limit, FIELD, limit);
    pen.globalAlpha = 1;
    if (descentIn > toTicks(rules.descent.warningSeconds)) return;
    const y = (bricks.at(-1)?.y ?? 0) + height / 2 + 1.2;
    for (let x = 10; x < FIELD; x += 16) line(pen, theme.danger, 0.7, x - 2, y, x, y + 1.7, x + 2, y);
  }

  #paintPieces(state: GameState, between: number, motion: number): void {
    const pen = this.#pen;
    const { theme } = this;
    const { effects, paddle } = state;
    const isActive = (kind: string): boolean => effects.some((effect) => effect.kind === kind);
    const lag = (1 - between) / TICKS_PER_SECOND;
    const paddleX = mix(this.#paddleXs[0], paddle.x, between);
    const spring = this.#after("paddle-bounce", 0.3);
    paintFixtures(pen, state, isActive, theme);
    paintPaddle(pen, paddle, paddleX, motion * spring * Math.sin((1 - spring) * 8) * 1.1, isActive, theme);
    for (const { kind, x, y, vx, vy } of state.capsules) {
      this.#sprite(kind, x - vx * lag, y - vy * lag, 1.5 * rules.capsules.radius, (pen) => paintCapsule(pen, kind));
    }
    for (const { x, y } of state.bombs) paintBomb(pen, theme, x, y - rules.boss.bombSpeed * lag);
    for (const ball of state.balls) {
      const trail = this.#trails.get(ball.id) ?? [];
      const from = trail.at(-2) ?? { x: ball.x + (ball.held ? this.#paddleXs[0] - paddle.x : 0), y: ball.y };
      paintBall(pen, trail, { x: mix(from.x, ball.x, between), y: mix(from.y, ball.y, between) }, isActive, theme);
    }
  }
}
