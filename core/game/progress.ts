// From life to life and level to level.
import type { Level } from "../levels/level.ts";
import { addBall } from "./balls.ts";
import { createBoss } from "./boss.ts";
import { scheduleDescent } from "./descent.ts";
import { baseModifiers, refreshModifiers } from "./effects.ts";
import { emit } from "./events.ts";
import { FIELD, NEVER, TICKS_PER_SECOND, toTicks } from "./field.ts";
import { createRandom } from "./random.ts";
import { createStreak } from "./streak.ts";
import type { Difficulty } from "./tuning.ts";
import { buildWall } from "./wall.ts";
import type { Boosts, Outcome, Rules, World } from "./world.ts";

/** All that decides a game, but for the inputs. */
export interface Setup {
  readonly rules: Rules;
  readonly mode: string;
  readonly difficulty: Difficulty;
  readonly seed: number;
  /** Empty in a mode that makes its own. */
  readonly levels: readonly Level[];
}

const LEVEL_STREAM = 1;

function noBoosts(): Boosts {
  return { width: 0, speed: 1, damage: 1 };
}

export function createWorld(setup: Setup): World {
  const { rules, seed, difficulty } = setup;
  const mode = rules.modes[setup.mode];
  const levels = mode.generate?.(createRandom(seed, LEVEL_STREAM), rules, difficulty) ?? setup.levels;
  const { top, height } = rules.paddle;
  const x = FIELD / 2;
  const world: World = {
    events: null,
    listening: false,
    score: 0,
    rules,
    mode,
    difficulty: rules.difficulties[difficulty],
    levels,
    random: createRandom(seed),
    tick: 0,
    outcome: "unfinished",
    lives: rules.lives,
    cheated: false,
    levelIndex: 0,
    levelStartedAt: 0,
    secondAt: 0,
    wall: buildWall(levels[0], rules),
    descentAt: NEVER,
    quietSeconds: 0,
    stalledSeconds: 0,
    paddle: { left: x, top, right: x, bottom: top + height, x, width: 0 },
    balls: [],
    ballsMade: 0,
    pace: 1,
    stride: 0,
    saves: 0,
    capsules: [],
    effects: [],
    shots: [],
    exit: 0,
    storedPower: null,
    boosts: noBoosts(),
    modifiers: baseModifiers(noBoosts()),
    streak: null,
    boss: null,
    bombs: [],
  };
  openLevel(world);
  return world;
}

export function startLevel(world: World, index: number): void {
  world.levelIndex = Math.min(index, world.levels.length - 1);
  world.wall = buildWall(world.levels[world.levelIndex], world.rules);
  openLevel(world);
  emit(world, "level-start", FIELD / 2, FIELD / 2);
}

function openLevel(world: World): void {
  world.levelStartedAt = world.tick;
  world.secondAt = world.tick + TICKS_PER_SECOND;
  world.quietSeconds = world.stalledSeconds = 0;
  world.boss = world.levels[world.levelIndex].boss ? createBoss(world) : null;
  for (const brick of world.wall.cells) {
    if (brick && brick.hits < brick.toughness) brick.type.damaged?.(world, brick);
  }
  scheduleDescent(world);
  startLife(world);
}

/** The power in the slot has not begun, so it stays. */
function endPowers(world: World): void {
  for (const list of [world.capsules, world.effects, world.shots, world.bombs]) list.length = 0;
  world.exit = world.saves = 0;
  world.pace = 1;
  world.boosts = noBoosts();
  refreshModifiers(world);
}

function startLife(world: World): void {
  world.balls.length = 0;
  endPowers(world);
  world.streak = world.levels[world.levelIndex].streak ? createStreak(world) : null;
  if (world.boss) world.boss.bombAt = world.tick + toTicks(world.rules.boss.bombSeconds);
  addBall(world);
}

export function loseLife(world: World): void {
  world.lives--;
  emit(world, "life-lost", world.paddle.x, world.paddle.top);
  if (world.lives > 0) startLife(world);
  else endGame(world, "lost");
}

export function completeLevel(world: World): void {
  emit(world, "level-complete", FIELD / 2, FIELD / 2);
  if (world.levelIndex + 1 < world.levels.length) startLevel(world, world.levelIndex + 1);
  else endGame(world, "won");
}

export function endGame(world: World, outcome: Outcome): void {
  world.outcome = outcome;
  endPowers(world);
  emit(world, "game-over", FIELD / 2, FIELD / 2, outcome);
}
