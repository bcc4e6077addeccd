// A like scene in a general physics engine: one bullet ball, 100 bricks, three walls and a paddle, at 120 Hz.
import { type Body, Box, Circle, Edge, World } from "planck";

/** In metres, a tenth of a field unit, which is the scale that Box2D is tuned for. Returns the bricks hit. */
export function stepPlanck(steps: number): number {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const bouncy = { restitution: 1, friction: 0 };
  const walls = world.createBody();
  for (const [x, y, toX, toY] of [[0, 10, 0, 0], [0, 0, 10, 0], [10, 0, 10, 10]]) {
    walls.createFixture(new Edge({ x, y }, { x: toX, y: toY }), bouncy);
  }
  for (let index = 0; index < 100; index++) {
    const position = { x: index % 10 + 0.5, y: Math.floor(index / 10) * 0.4 + 0.2 };
    world.createBody({ position, userData: "brick" }).createFixture(new Box(0.5, 0.2), bouncy);
  }
  const paddle = world.createKinematicBody({ x: 5, y: 9.3 });
  paddle.createFixture(new Box(0.9, 0.125), bouncy);
  const ball: Body = world.createDynamicBody({
    position: { x: 5, y: 8 },
    bullet: true,
    linearVelocity: { x: 2.5, y: -5 },
  });
  ball.createFixture(new Circle(0.1), { ...bouncy, density: 1 });

  let hits = 0;
  world.on("begin-contact", (contact) => {
    if ([contact.getFixtureA(), contact.getFixtureB()].some((fixture) => fixture.getBody().getUserData())) hits++;
  });
  for (let step = 0; step < steps; step++) {
    if (step % 2 === 0) paddle.setLinearVelocity({ x: (ball.getPosition().x - paddle.getPosition().x) * 60, y: 0 });
    world.step(1 / 120);
  }
  return hits;
}
