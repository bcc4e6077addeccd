// Enemies that wander down over the bricks. They cost no life, but each turns the ball that destroys it.
import { emit } from "../../engine/events.ts";
import { FIELD, TICKS_PER_SECOND, toTicks } from "../../engine/field.ts";
import { award } from "../../engine/flow/score.ts";
import { isHeld } from "../../engine/physics/balls.ts";
import { touchesPaddle } from "../../engine/physics/paddle.ts";
import type { Ball, Drifter, Point, World } from "../../engine/world.ts";
import { MAX_DRIFTERS } from "../../levels/level.ts";
import { cosineOf } from "../../math/geometry.ts";
import { eitherWay, nextFraction, pick, type Random } from "../../math/random.ts";

export const DRIFTER_RADIUS = 2.4;
const HATCHES = [20, 50, 80];
const EVERY_TICKS = toTicks(4);
/** A level sends this many for each that it allows at once, so that nobody can farm them. */
const WAVES = 5;
const POINTS = 150;
/** In units a second. */
const SINKING = [3, 9];
const WANDERING = [3, 13] as const;
/** From vertical: 12° to 58°. */
const TURN_SINES = [0.2, 0.85] as const;
/** From here down they send the ball up, since a player would have no time to follow a turn. */
const KIND_BELOW = 62;

export function addDrifter(world: World, x: number, y: number): void {
  if (world.drifters.length >= MAX_DRIFTERS) return;
  world.drifters.push({ x, y, vx: 0, vy: 0, turnAt: 0 });
  emit(world, "drifter-came", x, y);
}

/** For a tick of play in a level that has up to `most` at once. */
export function sendDrifters(world: World, most: number): void {
  const { attempt } = world;
  if (attempt.ticks % EVERY_TICKS !== 1) return;
  if (world.drifters.length >= most || attempt.driftersCome >= most * WAVES) return;
  attempt.driftersCome++;
  addDrifter(world, pick(world.random, HATCHES), 0);
}

function changeCourse({ random, tick }: World, drifter: Drifter): void {
  drifter.vx = eitherWay(random, ...WANDERING) / TICKS_PER_SECOND;
  drifter.vy = pick(random, SINKING) / TICKS_PER_SECOND;
  drifter.turnAt = tick + toTicks(1 + nextFraction(random));
}

function wander(world: World, drifter: Drifter): void {
  if (world.tick >= drifter.turnAt) changeCourse(world, drifter);
  drifter.x += drifter.vx;
  drifter.y += drifter.vy;
  if (drifter.x < DRIFTER_RADIUS) drifter.vx = Math.abs(drifter.vx);
  else if (drifter.x > FIELD - DRIFTER_RADIUS) drifter.vx = -Math.abs(drifter.vx);
}

function isWithin(reach: number, one: Point, other: Point): boolean {
  const x = one.x - other.x;
  const y = one.y - other.y;
  return x * x + y * y < reach * reach;
}

function turnAway(ball: Ball, drifter: Drifter, random: Random): void {
  const rises = ball.y < drifter.y || ball.y > KIND_BELOW;
  ball.dx = eitherWay(random, ...TURN_SINES);
  ball.dy = (rises ? -1 : 1) * cosineOf(ball.dx);
  ball.clearance = 0;
}

/** What has destroyed it in this tick, if anything. */
function meet(world: World, drifter: Drifter): string | undefined {
  const { balls, shots, paddle } = world;
  const reach = DRIFTER_RADIUS + world.rules.ball.radius;
  for (let index = 0; index < balls.length; index++) {
    if (!isWithin(reach, balls[index], drifter) || isHeld(balls[index])) continue;
    turnAway(balls[index], drifter, world.random);
    return "ball";
  }
  for (let index = 0; index < shots.length; index++) {
    if (!isWithin(DRIFTER_RADIUS, shots[index], drifter)) continue;
    shots.splice(index, 1);
    return "shot";
  }
  if (drifter.y > paddle.top - 2 * DRIFTER_RADIUS && touchesPaddle(world, drifter, DRIFTER_RADIUS)) return "paddle";
}

export function moveDrifters(world: World): void {
  const { drifters } = world;
  for (let index = 0; index < drifters.length; index++) {
    const drifter = drifters[index];
    wander(world, drifter);
    const cause = meet(world, drifter);
    if (cause) emit(world, "drifter-destroyed", drifter.x, drifter.y, cause, award(world, "drifter", POINTS));
    if (cause || drifter.y > FIELD + DRIFTER_RADIUS) drifters.splice(index--, 1);
  }
}
