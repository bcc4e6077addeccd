import { emit } from "../../engine/events.ts";
import { FIELD } from "../../engine/field.ts";
import { isHeld } from "../../engine/physics/balls.ts";
import { bricksNear, columnAt, rowAt } from "../../engine/wall/grid.ts";
import { centreOfCell } from "../../engine/wall/portals.ts";
import type { Ball, World } from "../../engine/world.ts";
import { clamp } from "../../math/clamp.ts";
import { type Box, overlaps } from "../../math/geometry.ts";

/** Takes a ball whose centre has come into a portal's cell to the centre of its partner's. */
export function passPortal(world: World, ball: Ball, portals: ReadonlyMap<number, number>): void {
  const { wall, boss } = world;
  const cell = rowAt(wall, ball.y) * wall.columns + columnAt(wall, ball.x);
  if (cell === ball.portal) return;
  ball.portal = -1;
  const partner = portals.get(cell) ?? cell;
  if (partner === cell || isHeld(ball)) return;
  const { radius } = world.rules.ball;
  const centre = centreOfCell(wall, partner);
  const [x, y] = [clamp(centre.x, radius, FIELD - radius), Math.max(radius, centre.y)];
  // The way out may be covered by bricks that have descended, or be narrower than the ball.
  const obstacles: Box[] = [...bricksNear(wall, x, y, radius), ...boss ? [boss] : []];
  if (obstacles.some((box) => overlaps(x, y, radius, box))) return;
  emit(world, "portal-entered", ball.x, ball.y);
  ball.x = x;
  ball.y = y;
  ball.portal = rowAt(wall, y) * wall.columns + columnAt(wall, x);
  ball.clearance = 0;
  emit(world, "portal-left", x, y);
}
