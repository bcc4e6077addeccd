import { emit } from "./events.ts";
import { clamp, FIELD, TICKS_PER_SECOND, toTicks } from "./field.ts";
import { overlaps, TOUCH } from "./geometry.ts";
import { growBrick } from "./wall.ts";
import type { Ball, Boss, World } from "./world.ts";

export function createBoss({ rules }: World): Boss {
  const { health, width, height } = rules.boss;
  const x = FIELD / 2;
  // It reaches up to the top wall, so that no ball can wedge above it.
  const [left, right] = [x - width / 2, x + width / 2];
  return { left, top: 0, right, bottom: height, x, health, rowsSpawned: 0, bombAt: 0, shieldUntil: 0 };
}

export function runBoss(world: World, boss: Boss): void {
  follow(world, boss);
  spawnRows(world, boss);
  const { bombSeconds, tellSeconds } = world.rules.boss;
  if (world.tick === boss.bombAt - toTicks(tellSeconds)) emit(world, "bomb-tell", boss.x, boss.bottom);
  if (world.tick < boss.bombAt) return;
  boss.bombAt = world.tick + toTicks(bombSeconds);
  world.bombs.push({ x: boss.x, y: boss.bottom });
  emit(world, "bomb-dropped", boss.x, boss.bottom);
}

/** Follows the paddle, but waits rather than run into a ball. */
function follow(world: World, boss: Boss): void {
  const { speed, width, wallGap } = world.rules.boss;
  const step = speed / TICKS_PER_SECOND;
  const from = boss.x;
  const goal = clamp(world.paddle.x, width / 2 + wallGap, FIELD - width / 2 - wallGap);
  moveTo(boss, clamp(goal, from - step, from + step), width);
  for (const ball of world.balls) {
    if (overlaps(ball.x, ball.y, world.rules.ball.radius - 2 * TOUCH, boss)) return moveTo(boss, from, width);
  }
}

function moveTo(boss: Boss, x: number, width: number): void {
  boss.x = x;
  boss.left = x - width / 2;
  boss.right = x + width / 2;
}

function spawnRows(world: World, boss: Boss): void {
  const thresholds = world.rules.boss.rowsAtHealth;
  while (boss.rowsSpawned < thresholds.length && boss.health <= thresholds[boss.rowsSpawned]) {
    const row = thresholds.length - ++boss.rowsSpawned;
    const cell = { kind: "plain", toughness: 1, drop: "none" };
    for (let column = 0; column < world.wall.columns; column++) growBrick(world, cell, row, column);
    emit(world, "boss-row", boss.x, boss.bottom);
  }
}

export function strikeBoss(world: World, boss: Boss, ball: Ball): void {
  if (world.tick < boss.shieldUntil) return emit(world, "wall-bounce", ball.x, ball.y);
  boss.shieldUntil = world.tick + toTicks(world.rules.boss.shieldSeconds);
  ball.busyAt = world.tick;
  ball.nudges = 0;
  hurtBoss(world, boss, world.boosts.damage, "ball");
}

export function hurtBoss(world: World, boss: Boss, damage: number, cause: "ball" | "shot" | "fuse"): void {
  const { hitPoints, defeatPoints } = world.rules.boss;
  const earned = cause !== "fuse";
  const lost = Math.min(damage, boss.health);
  boss.health -= lost;
  if (earned) world.quietSeconds = world.stalledSeconds = 0;
  emit(world, "boss-hit", boss.x, boss.bottom, cause, earned ? lost * hitPoints : 0);
  if (boss.health > 0) return;
  world.boss = null;
  world.bombs.length = 0;
  emit(world, "boss-defeated", boss.x, boss.bottom / 2, cause, earned ? defeatPoints : 0);
}

/** Says whether a bomb hit the paddle. */
export function moveBombs(world: World): boolean {
  const { bombSpeed, bombRadius } = world.rules.boss;
  for (const bomb of world.bombs) {
    bomb.y += bombSpeed / TICKS_PER_SECOND;
    if (!overlaps(bomb.x, bomb.y, bombRadius, world.paddle)) continue;
    emit(world, "bomb-hit", bomb.x, bomb.y);
    return true;
  }
  if (world.bombs[0].y > FIELD + bombRadius) world.bombs.shift();
  return false;
}
