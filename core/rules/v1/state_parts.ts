// What the state hash covers. The values and their order are listed in docs/replay-format.md.
import { NEVER } from "../../engine/field.ts";
import { FLYING, OUTCOMES, type Point, type StatePart, type World } from "../../engine/world.ts";
import { MIX_START, mixInteger, mixNumber } from "../../math/mix.ts";

export function mixPoints(hash: number, points: readonly Point[]): number {
  hash = mixInteger(hash, points.length);
  for (const { x, y } of points) hash = mixNumber(mixNumber(hash, x), y);
  return hash;
}

function hashProgress(world: World): number {
  let hash = mixInteger(mixNumber(MIX_START, world.score), world.lives);
  hash = mixInteger(mixInteger(hash, world.levelIndex + 1), OUTCOMES.indexOf(world.outcome));
  return mixInteger(hash, world.cheated ? 1 : 0);
}

function hashPaddle({ paddle }: World): number {
  return mixNumber(mixNumber(MIX_START, paddle.x), paddle.width);
}

function hashBalls({ balls, stride }: World): number {
  let hash = mixPoints(mixNumber(MIX_START, stride), balls);
  for (const { hold, dx, dy } of balls) {
    hash = mixInteger(hash, hold);
    if (hold === FLYING) hash = mixNumber(mixNumber(hash, dx), dy);
  }
  return hash;
}

function hashBricks({ wall }: World): number {
  return mixInteger(mixInteger(MIX_START, wall.breakable), wall.digest);
}

function hashCapsules({ capsules }: World): number {
  let hash = mixPoints(MIX_START, capsules);
  for (const { type } of capsules) hash = mixInteger(hash, type.id);
  return hash;
}

function hashPowers({ storedPower, boosts, effects, shots, exit, streak }: World): number {
  let hash = mixInteger(mixInteger(MIX_START, storedPower?.id ?? 0), boosts.damage);
  hash = mixInteger(mixInteger(hash, exit), streak?.hits ?? -1);
  hash = mixInteger(hash, effects.length);
  for (const { type, endsAt } of effects) hash = mixInteger(mixInteger(hash, type.id), endsAt);
  return mixPoints(hash, shots);
}

function hashThreats({ descentAt, boss, bombs }: World): number {
  const hash = mixPoints(mixInteger(MIX_START, descentAt === NEVER ? 0 : descentAt), bombs);
  return boss ? mixInteger(mixInteger(mixNumber(hash, boss.x), boss.health), boss.bombAt) : hash;
}

export const STATE_PARTS_1: readonly StatePart[] = [
  { name: "progress", hash: hashProgress },
  { name: "paddle", hash: hashPaddle },
  { name: "balls", hash: hashBalls },
  { name: "bricks", hash: hashBricks },
  { name: "capsules", hash: hashCapsules },
  { name: "powers", hash: hashPowers },
  { name: "threats", hash: hashThreats },
  { name: "generator", hash: (world) => mixInteger(MIX_START, world.random.state) },
];
