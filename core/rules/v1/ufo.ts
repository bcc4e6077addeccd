import { emit } from "../../engine/events.ts";
import { TICKS_PER_SECOND, toTicks } from "../../engine/field.ts";
import { award } from "../../engine/flow/score.ts";
import { moveBoss } from "../../engine/items/boss.ts";
import { growBrick } from "../../engine/wall/wall.ts";
import type { Ball, Boss, BossType, BossWeapon, World } from "../../engine/world.ts";

const SPEED = 16;
const WALL_GAP = 4;
const ROWS_AT_HEALTH = [5, 2];
/** A ball that rattles against it hurts it once in this time. */
const SHIELD_SECONDS = 0.3;
const BOMB_SECONDS = 4;
const HIT_POINTS = 200;
const DEFEAT_POINTS = 5000;

/** It follows the paddle, drops bombs, and shields itself with rows of bricks as it weakens. */
export const UFO: BossType = {
  kind: "ufo",
  width: 20,
  height: 7.5,
  health: 10,
  headroom: 16,
  spareRows: ROWS_AT_HEALTH.length,
  tellSeconds: 0.8,
  startLife: loadBomb,
  tick: fly,
  strike,
  hurt,
};

function loadBomb(world: World, boss: Boss): void {
  boss.bombAt = world.tick + toTicks(BOMB_SECONDS);
}

function fly(world: World, boss: Boss): void {
  moveBoss(world, boss, world.paddle.x, SPEED, WALL_GAP);
  spawnRows(world, boss);
  if (world.tick === boss.bombAt - toTicks(boss.type.tellSeconds)) emit(world, "bomb-tell", boss.x, boss.bottom);
  if (world.tick < boss.bombAt) return;
  loadBomb(world, boss);
  world.bombs.push({ x: boss.x, y: boss.bottom, vx: 0, vy: world.rules.bombs.speed / TICKS_PER_SECOND });
  emit(world, "bomb-dropped", boss.x, boss.bottom);
}

function spawnRows(world: World, boss: Boss): void {
  while (boss.rowsSpawned < ROWS_AT_HEALTH.length && boss.health <= ROWS_AT_HEALTH[boss.rowsSpawned]) {
    const row = ROWS_AT_HEALTH.length - ++boss.rowsSpawned;
    const cell = { kind: "plain", toughness: 1, drop: "none" };
    for (let column = 0; column < world.wall.columns; column++) growBrick(world, cell, row, column);
    emit(world, "boss-row", boss.x, boss.bottom);
  }
}

function strike(world: World, boss: Boss, ball: Ball): void {
  if (world.tick < boss.shieldUntil) return emit(world, "wall-bounce", ball.x, ball.y);
  boss.shieldUntil = world.tick + toTicks(SHIELD_SECONDS);
  ball.busyAt = world.tick;
  ball.nudges = 0;
  boss.type.hurt(world, boss, world.boosts.damage, "ball");
}

function hurt(world: World, boss: Boss, damage: number, weapon: BossWeapon): void {
  const earned = weapon !== "fuse";
  const lost = Math.min(damage, boss.health);
  boss.health -= lost;
  if (earned) world.quietSeconds = world.stalledSeconds = 0;
  emit(world, "boss-hit", boss.x, boss.bottom, weapon, earned ? award(world, "boss", lost * HIT_POINTS) : 0);
  if (boss.health > 0) return;
  world.boss = null;
  world.bombs.length = 0;
  emit(world, "boss-defeated", boss.x, boss.bottom / 2, weapon, earned ? award(world, "boss", DEFEAT_POINTS) : 0);
}
