// The read-only view that callers, the bot and the element get.
import type { BrickState } from "../engine/events.ts";
import { NEVER, TICKS_PER_SECOND } from "../engine/field.ts";
import { isHeld } from "../engine/physics/balls.ts";
import { hasPaddle } from "../engine/physics/paddle.ts";
import type { Difficulty } from "../engine/tuning.ts";
import type { GridShape } from "../engine/wall/grid.ts";
import { type PortalState, portalStates } from "../engine/wall/portals.ts";
import { rainbowPhase } from "../engine/wall/rainbow.ts";
import { brickState, standingBricks } from "../engine/wall/wall.ts";
import type { Ball, Boss, Mover, Outcome, Point, Tally, Tell, Wall, World } from "../engine/world.ts";
import type { ModeName } from "../rules/names.ts";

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

export interface BossState extends Body {
  readonly kind: string;
  readonly health: number;
  /** The time until its next attack. */
  readonly bombIn: number;
  /** From 1. */
  readonly phase: number;
  /** It has just been hurt, and nothing hurts it for now. */
  readonly shielded: boolean;
  /** The attack that it is winding up for. The UFO has only `bombIn`. */
  readonly tell: Tell | null;
  /** A beam is burning straight down from its centre. */
  readonly beaming: boolean;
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
  /** The level's `theme` and `hint`. */
  readonly theme: string | null;
  readonly hint: string | null;
  readonly cheated: boolean;
  readonly paddle: Body;
  /** False while a phantom paddle is not there. */
  readonly hasPaddle: boolean;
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
  readonly boss: BossState | null;
  readonly bombs: readonly Motion[];
  readonly drifters: readonly Motion[];
  readonly portals: readonly PortalState[];
  /** The multiplier that the last brick scored with, or 1. */
  readonly combo: number;
  /** Few bricks are left, so the balls bend towards them and cut through. */
  readonly finale: boolean;
  /** How the level went, from its end until the next begins. */
  readonly tally: Tally | null;
  /** The kinds of the perks to choose from. Until one is chosen, ticks change nothing on the field. */
  readonly offer: readonly string[] | null;
  /** The kinds of the perks held, each as many times as it was picked. */
  readonly perks: readonly string[];
}

type Readers = { readonly [Key in keyof GameState]: () => GameState[Key] };

function position({ x, y }: Point): Position {
  return { x, y };
}

function motion({ x, y, vx, vy }: Mover): Motion {
  return { x, y, vx: vx * TICKS_PER_SECOND, vy: vy * TICKS_PER_SECOND };
}

function bossState({ tick }: World, boss: Boss): BossState {
  const { x, health, bombAt, phase, shieldUntil, tell, beamUntil, type: { kind, width, height } } = boss;
  const moods = { phase: phase + 1, shielded: tick < shieldUntil, tell, beaming: tick < beamUntil };
  return { x, y: height / 2, width, height, kind, health, bombIn: bombAt - tick, ...moods };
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
    theme: () => world.wall.level.theme ?? null,
    hint: () => world.wall.level.hint ?? null,
    hasPaddle: () => hasPaddle(world),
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
    capsules: () => world.capsules.map((capsule) => ({ ...motion(capsule), kind: capsule.type.kind })),
    effects: () => world.effects.map(({ type, endsAt }) => ({ kind: type.kind, ticksLeft: endsAt - world.tick })),
    power: () => world.storedPower?.letter ?? null,
    damage: () => world.boosts.damage * world.modifiers.damage,
    shots: () => world.shots.map(position),
    exit: () => world.exit === 0 ? null : world.exit < 0 ? "left" : "right",
    streak() {
      if (!world.streak) return null;
      const { hits, destroyerAt, wallDestroyerAt } = world.streak;
      return { hits, destroyerAt, wallDestroyerAt: wallDestroyerAt === NEVER ? null : wallDestroyerAt };
    },
    descentIn: () => world.descentAt === NEVER ? null : world.descentAt - world.tick,
    boss: () => world.boss && bossState(world, world.boss),
    bombs: () => world.bombs.map(motion),
    drifters: () => world.drifters.map(motion),
    portals: () => portalStates(world.wall, world.wall.portals),
    combo: () => Math.max(1, world.combo),
    finale: () => world.finale !== null,
    tally: () => world.tally,
    offer: () => world.offer && world.offer.map(({ kind }) => kind),
    perks: () => world.perks.flatMap(({ type, stacks }) => new Array<string>(stacks).fill(type.kind)),
  };
  const properties = Object.entries(readers).map(([key, get]) => [key, { get, enumerable: true }]);
  return Object.freeze(Object.defineProperties({}, Object.fromEntries(properties))) as GameState;
}
