// The read-only view that callers, the bot and the element get.
import type { BrickState } from "../engine/events.ts";
import { NEVER, TICKS_PER_SECOND } from "../engine/field.ts";
import { isHeld } from "../engine/physics/balls.ts";
import type { Difficulty } from "../engine/tuning.ts";
import type { GridShape } from "../engine/wall/grid.ts";
import { rainbowPhase } from "../engine/wall/rainbow.ts";
import { brickState, standingBricks } from "../engine/wall/wall.ts";
import type { Ball, Outcome, Point, Wall, World } from "../engine/world.ts";
import type { ModeName } from "../rules/lookup.ts";

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A centre, and a velocity in units a second. */
export interface Motion extends Position {
  readonly vx: number;
  readonly vy: number;
}

export interface Body extends Position {
  readonly width: number;
  readonly height: number;
}

export interface BallState extends Motion {
  /** Stays the same for as long as the ball lasts. */
  readonly id: number;
  /** Waiting on the paddle for the action. */
  readonly held: boolean;
}

/**
 * A live view of a game, in field units: 100 × 100, with `y` growing downward. It always shows the present;
 * the objects and lists read from it are snapshots. Times are in ticks, 120 to the second.
 */
export interface GameState {
  readonly rules: number;
  readonly mode: ModeName;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly tick: number;
  readonly outcome: Outcome;
  readonly score: number;
  readonly lives: number;
  /** Counts from 1. */
  readonly level: number;
  readonly levelCount: number;
  readonly levelName: string;
  readonly cheated: boolean;
  readonly paddle: Body;
  readonly balls: readonly BallState[];
  readonly grid: GridShape;
  /** The same array until a brick changes. */
  readonly bricks: readonly BrickState[];
  /** The breakable ones. */
  readonly bricksLeft: number;
  readonly capsules: readonly (Motion & { readonly kind: string })[];
  /** The capsules that are active. */
  readonly effects: readonly { readonly kind: string; readonly ticksLeft: number }[];
  /** The letter of the stored power. */
  readonly power: string | null;
  /** The hits that a ball's strike is worth. */
  readonly damage: number;
  readonly shots: readonly Position[];
  /** The side wall whose door is open. */
  readonly exit: "left" | "right" | null;
  /** Where streak powers are on: the hits so far, and the counts at which the next rewards come. */
  readonly streak:
    | { readonly hits: number; readonly destroyerAt: number; readonly wallDestroyerAt: number | null }
    | null;
  /** The time until the bricks move down. */
  readonly descentIn: number | null;
  readonly boss: (Body & { readonly kind: string; readonly health: number; readonly bombIn: number }) | null;
  readonly bombs: readonly Position[];
}

type Readers = { readonly [Key in keyof GameState]: () => GameState[Key] };

function position({ x, y }: Point): Position {
  return { x, y };
}

function ballState(world: World, ball: Ball): BallState {
  const held = isHeld(ball);
  const speed = world.stride * TICKS_PER_SECOND;
  return { x: ball.x, y: ball.y, vx: held ? 0 : ball.dx * speed, vy: held ? 0 : ball.dy * speed, id: ball.id, held };
}

function brickReader(world: World): () => readonly BrickState[] {
  let bricks: readonly BrickState[] = [];
  let wall: Wall | undefined;
  let revision = 0;
  let phase = 0;
  let cycles = false;
  return () => {
    if (wall === world.wall && revision === wall.revision && (!cycles || phase === rainbowPhase(world))) return bricks;
    wall = world.wall;
    revision = wall.revision;
    phase = rainbowPhase(world);
    const standing = standingBricks(wall);
    cycles = standing.some((brick) => brick.type.cycle);
    return bricks = Object.freeze(standing.map((brick) => brickState(world, brick)));
  };
}

export function viewOf(world: World): GameState {
  const { paddle, rules, setup } = world;
  const readers: Readers = {
    rules: () => rules.version,
    mode: () => setup.mode as ModeName,
    difficulty: () => setup.difficulty,
    seed: () => setup.seed,
    tick: () => world.tick,
    outcome: () => world.outcome,
    score: () => world.score,
    lives: () => world.lives,
    level: () => world.levelIndex + 1,
    levelCount: () => world.levels.length,
    levelName: () => world.levels[world.levelIndex].name,
    cheated: () => world.cheated,
    paddle: () => ({
      x: paddle.x,
      y: (paddle.top + paddle.bottom) / 2,
      width: paddle.width,
      height: rules.paddle.height,
    }),
    balls: () => world.balls.map((ball) => ballState(world, ball)),
    grid() {
      const { columns, rows, top, cellWidth, cellHeight } = world.wall;
      return { columns, rows, top, cellWidth, cellHeight };
    },
    bricks: brickReader(world),
    bricksLeft: () => world.wall.breakable,
    capsules: () =>
      world.capsules.map(({ x, y, vx, vy, type }) => (
        { x, y, vx: vx * TICKS_PER_SECOND, vy: vy * TICKS_PER_SECOND, kind: type.kind }
      )),
    effects: () => world.effects.map(({ type, endsAt }) => ({ kind: type.kind, ticksLeft: endsAt - world.tick })),
    power: () => world.storedPower?.letter ?? null,
    damage: () => world.boosts.damage,
    shots: () => world.shots.map(position),
    exit: () => world.exit === 0 ? null : world.exit < 0 ? "left" : "right",
    streak() {
      if (!world.streak) return null;
      const { hits, destroyerAt, wallDestroyerAt } = world.streak;
      return { hits, destroyerAt, wallDestroyerAt: wallDestroyerAt === NEVER ? null : wallDestroyerAt };
    },
    descentIn: () => world.descentAt === NEVER ? null : world.descentAt - world.tick,
    boss() {
      if (!world.boss) return null;
      const { x, health, bombAt, type: { kind, width, height } } = world.boss;
      return { x, y: height / 2, width, height, kind, health, bombIn: bombAt - world.tick };
    },
    bombs: () => world.bombs.map(position),
  };
  const properties = Object.entries(readers).map(([key, get]) => [key, { get, enumerable: true }]);
  return Object.freeze(Object.defineProperties({}, Object.fromEntries(properties))) as GameState;
}
