// Shards, rings and floating points: all that is only for show.
import type { GameEvent } from "../../core/engine/events.ts";
import { clamp } from "../../core/math/clamp.ts";
import { themedColor } from "./bricks.ts";
import { outline, type Pen, stamp, TAU } from "./pen.ts";
import type { Look } from "./theme.ts";

interface Spark {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** In seconds. It waits, unseen, while this is below 0. */
  age: number;
  readonly life: number;
  readonly size: number;
  readonly color: string;
  /** A shard, a ring, or else the text to show. */
  readonly shape: string;
}

const SHARD = "shard";
const RING = "ring";
const MOST_SPARKS = 260;
const MOST_TEXTS = 10;
const GRAVITY = 70;

export class Sparks {
  /** For people who asked for less motion: no shards and no rings, and points that stay put. */
  isCalm = false;
  #sparks: Spark[] = [];
  readonly #look: Look;

  constructor(look: Look) {
    this.#look = look;
  }

  get isBusy(): boolean {
    return this.#sparks.length > 0;
  }

  clear(): void {
    this.#sparks = [];
  }

  scatter(x: number, y: number, color: string, count: number, speed: number, size: number, delay = 0): void {
    for (; count > 0 && !this.isCalm && this.#sparks.length < MOST_SPARKS; count--) {
      const [angle, pace] = [Math.random() * TAU, speed * (0.3 + Math.random())];
      const [vx, vy] = [Math.cos(angle) * pace, Math.sin(angle) * pace - speed / 3];
      const life = 0.45 + Math.random() * 0.5;
      this.#sparks.push({ x, y, vx, vy, age: -delay, life, size: size * (0.5 + Math.random()), color, shape: SHARD });
    }
  }

  #ring(x: number, y: number, color: string, size: number, delay = 0): void {
    if (this.isCalm || this.#sparks.length > MOST_SPARKS + 20) return;
    this.#sparks.push({ x, y, vx: 0, vy: 0, age: -delay, life: 0.3 + size / 120, size, color, shape: RING });
  }

  #float(x: number, y: number, points: number): void {
    const texts = this.#sparks.filter(({ shape }) => shape[0] === "+");
    // Points that land together are added up, not piled on each other.
    const near = texts.find((text) => text.age < 0.12 && Math.hypot(text.x - x, text.y - y) < 14);
    if (near) this.#sparks.splice(this.#sparks.indexOf(near), 1);
    else if (texts.length >= MOST_TEXTS) return;
    const total = points + Number(near?.shape ?? 0);
    const place = { x: near?.x ?? clamp(x, 7, 93), y: near?.y ?? clamp(y, 8, 88), vx: 0, vy: this.isCalm ? 0 : -7 };
    const size = total > 500 ? 3.8 : 2.7;
    this.#sparks.push({ ...place, age: 0, life: 0.8, size, color: this.#look.theme.onSky, shape: `+${total}` });
  }

  react({ type, x, y, kind, points, brick }: GameEvent): void {
    const { theme, rules } = this.#look;
    const color = brick ? themedColor(brick, this.#look) : theme.accent;
    if (type === "brick-destroyed") this.scatter(x, y, color, 9, 22, 1.1);
    else if (type === "brick-hit" || type === "boss-hit") this.scatter(x, y, color, 4, 16, 0.55);
    else if (type === "brick-resisted" || type === "brick-healed" || type === "power-stored") {
      this.#ring(x, y, color, 3.5);
    } else if (type === "wall-bounce" || type === "ball-nudged" || type === "ball-returned") {
      this.#ring(x, y, theme.wall, 3);
    } else if (type === "blast") this.#ring(x, y, theme.accent, 12);
    else if (type === "capsule-caught") this.#ring(x, y, rules.capsuleTypes[kind].color, 8);
    else if (type === "power-used" || type === "streak-reward" || type === "level-complete") {
      this.#ring(x, y, color, 70);
    } else if (type === "ball-lost" || type === "bomb-hit") this.scatter(x, y, theme.danger, 16, 30, 0.7);
    else if (type === "boss-defeated") this.#fireworks(5, 0.12, () => [x - 8 + Math.random() * 16, y]);
    else if (kind === "won") this.#fireworks(10, 0.38, () => [8 + Math.random() * 84, 6 + Math.random() * 24]);
    if (points > 0) this.#float(x, y, points);
  }

  #fireworks(count: number, gap: number, where: () => [number, number]): void {
    for (let shell = 0; shell < count; shell++) {
      const [x, y] = where();
      const color = this.#look.theme[`brick-${shell % 7 + 1}`];
      this.#ring(x, y, color, 12, shell * gap);
      this.scatter(x, y, color, 22, 26, 0.7, shell * gap);
    }
  }

  paint(pen: Pen, seconds: number): void {
    this.#sparks = this.#sparks.filter((spark) => (spark.age += seconds) < spark.life);
    for (const spark of this.#sparks) {
      const { age, size, color, shape } = spark;
      if (age < 0) continue;
      const left = 1 - age / spark.life;
      const x = spark.x += spark.vx * seconds;
      const y = spark.y += spark.vy * seconds;
      pen.globalAlpha = Math.min(1, left * (shape === RING ? 0.9 : 2.5));
      if (shape === SHARD) {
        spark.vy += GRAVITY * seconds;
        // A rectangle needs no path, and seems to tumble as its sides swell and shrink.
        const [width, height] = [Math.cos(age * spark.vx) * size * 1.4, Math.sin(age * 9 + size * 9) * size];
        pen.fillStyle = color;
        pen.fillRect(x - width / 2, y - height / 2, width, height);
      } else if (shape === RING) {
        pen.beginPath();
        pen.arc(x, y, size * (1 - left * left), 0, TAU);
        outline(pen, color, left * Math.min(1.2, size / 6));
      } else stamp(pen, shape, color, x, y, size, this.#look.theme.background);
    }
    pen.globalAlpha = 1;
  }
}
