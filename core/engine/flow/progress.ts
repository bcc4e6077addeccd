// From life to life and level to level.
import { emit } from "../events.ts";
import { FIELD, TICKS_PER_SECOND } from "../field.ts";
import { bossTypeOf, createBoss } from "../items/boss.ts";
import { noBoosts, refreshModifiers } from "../items/effects.ts";
import { createStreak } from "../items/streak.ts";
import { addBall } from "../physics/balls.ts";
import { scheduleDescent } from "../wall/descent.ts";
import { buildWall } from "../wall/wall.ts";
import type { Attempt, Outcome, World } from "../world.ts";

export function startLevel(world: World, index: number): void {
  world.levelIndex = Math.min(index, world.levels.length - 1);
  world.wall = buildWall(world.levels[world.levelIndex], world.rules);
  openLevel(world);
  emit(world, "level-start", FIELD / 2, FIELD / 2);
}

export function newAttempt(scoreBefore: number, bricks: number): Attempt {
  return { scoreBefore, bricks, ticks: 0, livesLost: 0, driftersCome: 0 };
}

/** Starts play on the wall that stands. */
export function openLevel(world: World): void {
  world.levelStartedAt = world.tick;
  world.secondAt = world.tick + TICKS_PER_SECOND;
  world.quietSeconds = world.stalledSeconds = 0;
  world.attempt = newAttempt(world.score, world.wall.breakable);
  world.finale =
    world.tally =
    world.interlude =
    world.offer =
      null;
  const bossType = bossTypeOf(world.levels[world.levelIndex], world.rules);
  world.boss = bossType && createBoss(bossType);
  for (const brick of world.wall.cells) {
    if (brick && brick.hits < brick.toughness) brick.type.damaged?.(world, brick);
  }
  scheduleDescent(world);
  startLife(world);
}

/** The power in the slot has not begun, so it stays. */
function endPowers(world: World): void {
  for (const list of [world.capsules, world.effects, world.shots, world.bombs, world.drifters]) list.length = 0;
  world.exit = world.saves = world.combo = 0;
  world.pace = 1;
  world.boosts = noBoosts();
  refreshModifiers(world);
}

export function startLife(world: World): void {
  world.balls.length = 0;
  endPowers(world);
  world.streak = world.levels[world.levelIndex].streak ? createStreak(world) : null;
  world.boss?.type.startLife(world, world.boss);
  addBall(world);
}

export function loseLife(world: World): void {
  world.lives--;
  world.attempt.livesLost++;
  emit(world, "life-lost", world.paddle.x, world.paddle.top);
  if (world.lives > 0) startLife(world);
  else endGame(world, "lost");
}

export function completeLevel(world: World): void {
  emit(world, "level-complete", FIELD / 2, FIELD / 2);
  world.mode.afterLevel(world);
}

export function endGame(world: World, outcome: Outcome): void {
  world.outcome = outcome;
  endPowers(world);
  emit(world, "game-over", FIELD / 2, FIELD / 2, outcome);
}
