// No hunting: with few bricks left, every ball becomes a through ball that bends towards them.
import { emit } from "../../engine/events.ts";
import { FIELD } from "../../engine/field.ts";
import { refreshModifiers } from "../../engine/items/effects.ts";
import { isHeld } from "../../engine/physics/balls.ts";
import { centreOfCell } from "../../engine/wall/portals.ts";
import { brickChanged, isBreakable, standingBricks } from "../../engine/wall/wall.ts";
import type { Ball, Point, World } from "../../engine/world.ts";
import { turn } from "../../math/geometry.ts";

const FEW_BRICKS = 6;
/** A small level is not all finale. */
const MOST_SHARE = 0.25;
/** 2.6° a tick. */
const BEND_SINE = 0.045;
/** It ignores a brick that lies flatter than 17° from it, which would leave it crawling across the field. */
const FLATTEST_SINE = 0.3;

function watchWall(world: World): void {
  const { wall, finale, attempt } = world;
  const isDue = wall.breakable > 0 &&
    wall.breakable <= Math.min(FEW_BRICKS, attempt.bricks * MOST_SHARE) + world.modifiers.earlierFinale;
  if (!isDue && !finale) return;
  const bricks = isDue ? standingBricks(wall).filter(isBreakable) : [];
  for (const brick of bricks.filter(({ visible }) => !visible)) {
    brick.visible = true;
    brickChanged(wall, brick);
  }
  const targets = bricks.map(({ row, column }) => centreOfCell(wall, row * wall.columns + column));
  world.finale = isDue ? { revision: wall.revision, targets } : null;
  if (isDue === (finale !== null)) return;
  refreshModifiers(world);
  if (isDue) emit(world, "finale", FIELD / 2, FIELD / 2);
}

/** Only sideways: a rising ball goes on rising and a falling one falling, so a player can still read it. */
function bendTowards(world: World, ball: Ball, targets: readonly Point[], sine: number): void {
  let nearest = Infinity;
  let side = 0;
  for (const target of targets) {
    const x = target.x - ball.x;
    const y = target.y - ball.y;
    const distance = Math.sqrt(x * x + y * y);
    if (distance >= nearest || y * Math.sign(ball.dy) <= FLATTEST_SINE * distance) continue;
    nearest = distance;
    side = (ball.dx * y - ball.dy * x) / distance;
  }
  if (Math.abs(side) < sine / 2) return;
  turn(ball, Math.sign(side) * sine, world.rules.ball.flattestSine);
  ball.clearance = 0;
}

export function runFinale(world: World): void {
  if (world.finale === null && world.wall.breakable > FEW_BRICKS + world.modifiers.earlierFinale) return;
  if (world.finale?.revision !== world.wall.revision) watchWall(world);
  if (!world.finale) return;
  for (const ball of world.balls) if (!isHeld(ball)) bendTowards(world, ball, world.finale.targets, BEND_SINE);
}
