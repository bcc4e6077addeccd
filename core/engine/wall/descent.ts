import { overlaps, TOUCH } from "../../math/geometry.ts";
import { emit } from "../events.ts";
import { FIELD, NEVER, toTicks } from "../field.ts";
import { type Ball, FLYING, type World } from "../world.ts";
import { bricksNear, cellBox, setCell } from "./grid.ts";
import { brickChanged, standingBricks } from "./wall.ts";

export function scheduleDescent(world: World): void {
  const { descent } = world.levels[world.levelIndex];
  world.descentAt = descent > 0 ? world.tick + toTicks(descent) : NEVER;
}

/** Says whether a brick has reached the paddle. */
export function runDescent(world: World): boolean {
  const { wall } = world;
  const wait = world.descentAt - world.tick;
  const warning = Math.min(world.rules.descent.warningSeconds, world.levels[world.levelIndex].descent / 2);
  if (wait === toTicks(warning)) emit(world, "descent-warning", FIELD / 2, 0);
  if (wait > 0) return false;

  for (const brick of standingBricks(wall).reverse()) {
    setCell(wall, brick.row++, brick.column, null);
    setCell(wall, brick.row, brick.column, brick);
    const box = cellBox(wall, brick.row, brick.column);
    brick.top = box.top;
    brick.bottom = box.bottom;
    brickChanged(wall, brick);
  }
  wall.reach = null;
  for (const ball of world.balls) makeWay(world, ball);
  scheduleDescent(world);
  emit(world, "descent", FIELD / 2, 0);
  return wall.rowCounts[wall.rows - 1] > 0;
}

/** A ball that a brick comes down on moves with the bricks, which keeps it in the gap it was in. */
function makeWay(world: World, ball: Ball): void {
  const { wall, paddle } = world;
  const { radius } = world.rules.ball;
  const core = radius - 2 * TOUCH;
  ball.clearance = 0;
  if (ball.hold !== FLYING) return;
  if (!bricksNear(wall, ball.x, ball.y, radius).some((brick) => overlaps(ball.x, ball.y, core, brick))) return;
  // Never past the paddle: there is always room for a ball just above it.
  ball.y = Math.min(ball.y + wall.cellHeight, paddle.top - radius);
}
