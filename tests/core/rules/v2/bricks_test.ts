import assert from "node:assert/strict";
import {
  ACTION,
  ASIDE,
  count,
  kindsOf,
  near,
  only,
  rest,
  seconds,
  SPEED,
  speedOf,
  strike,
  volley,
} from "../../staging.ts";
import { scene2 } from "./scenes.ts";

for (const [symbol, kind] of [["&", "armored"], ["^", "deflector"]]) {
  Deno.test(`${kind} bricks yield only to a through ball`, () => {
    const scene = scene2(`9--${symbol}*#`);
    strike(scene, 0, 3);
    strike(scene, 0, 4);
    strike(scene.give("fireball"), 0, 3);
    assert.deepEqual(kindsOf(scene.state.bricks), ["plain", kind]);
    assert.equal(scene.state.bricksLeft, 1);
    strike(scene.give("through"), 0, 3);
    assert.deepEqual(kindsOf(scene.state.bricks), ["plain"]);
  });
}

Deno.test("a ball leaves a deflector in a random direction, and armor in the usual one", () => {
  const directionsOff = (symbol) =>
    new Set(Array.from({ length: 20 }, (_, seed) => {
      const scene = scene2(`9${symbol}-`, { seed });
      strike(scene, 0, 1);
      assert.ok(scene.state.balls[0].vy > 0);
      return scene.state.balls[0].vx;
    })).size;
  assert.deepEqual([directionsOff("^"), directionsOff("&")], [20, 1]);
});

Deno.test("locks stand against everything, and open with the last key", () => {
  const scene = scene2("streak: yes\n!-!-$*-$-=-9");
  strike(scene, 0, 5);
  strike(scene.give("through").give("fireball"), 0, 7);
  scene.give("reset").run(1);
  assert.equal(count(strike(scene, 0, 0), "locks-opened"), 0);
  assert.deepEqual(kindsOf(scene.state.bricks), ["key", "lock", "lock", "wall", "plain"]);
  assert.equal(count(strike(scene, 0, 2), "locks-opened"), 1);
  assert.deepEqual(kindsOf(scene.state.bricks), ["wall", "plain"]);
});

Deno.test("the wall destroyer spares locks", () => {
  const scene = scene2("streak: yes\n$ = 999 0 0");
  while (scene.brickAt(0, 1)) strike(scene, 0, 2);
  assert.deepEqual(kindsOf(scene.state.bricks), ["lock", "plain"]);
});

Deno.test("a key that burns away opens the locks too", () => {
  const scene = volley(scene2("=!=---\n===--$"));
  scene.runUntil("locks-opened");
  assert.ok(!kindsOf(scene.state.bricks).includes("lock"));
});

Deno.test("a ball that enters a portal leaves the other with its direction kept, either way", () => {
  const scene = scene2("9----\n-@---\n-----\n---@-\n-----");
  assert.deepEqual(scene.state.portals, [{ x: 30, y: 6, pair: 0 }, { x: 70, y: 14, pair: 0 }]);
  for (const [from, to] of [scene.state.portals, scene.state.portals.toReversed()]) {
    scene.placeBall({ x: from.x, y: from.y + 3, vx: 14, vy: -48 }).runUntil("portal-left");
    const [{ x, y, vx, vy }] = scene.state.balls;
    assert.deepEqual([x, y], [to.x, to.y]);
    near(vx, 14);
    near(vy, -48);
    assert.equal(count(scene.run(6), "portal-left"), 0, "it is not sent straight back");
  }
});

Deno.test("portals pair up by their number and then in reading order, and a lone one does nothing", () => {
  const scene = scene2("legend: o = portal pair=2\n@o@@9\n-o@@-");
  assert.deepEqual(scene.state.portals.map(({ x, y, pair }) => `${pair}: ${x},${y}`), [
    "0: 10,2",
    "0: 50,2",
    "1: 30,2",
    "1: 30,6",
    "2: 70,2",
    "2: 50,6",
    "3: 70,6",
  ]);
  assert.equal(count(scene.placeBall({ x: 70, y: 9, vx: 0, vy: -50 }).run(10), "portal-entered"), 0);
});

Deno.test("a portal whose partner is covered by a brick is closed", () => {
  const scene = volley(scene2("descent: 1s\n9----\n@----\n---@-"));
  scene.runUntil("descent");
  assert.equal(count(scene.placeBall({ x: 70, y: 13, vx: 0, vy: -50 }).run(12), "portal-entered"), 0);
});

Deno.test("bricks that only a portal leads to are not sealed", () => {
  const wall = "=11111=--\n=11@11=--\n=======--\n--------@";
  assert.equal(count(volley(scene2(wall)).run(seconds(6)), "fuse-lit"), 0);
  assert.equal(count(volley(scene2(wall.replaceAll("@", "-"))).run(seconds(6)), "fuse-lit"), 9);
});

Deno.test("a capsule on an empty cell falls from the first brick that grows there", () => {
  const scene = scene2("%-%--9\ndrops:\n-E----");
  const dropsOf = (column) => kindsOf(only(strike(scene, 0, column), "capsule-dropped"));
  assert.deepEqual(dropsOf(0), []);
  strike(scene, 1, 1);
  assert.deepEqual(dropsOf(1), ["points"]);
  dropsOf(2);
  strike(scene, 1, 1);
  assert.deepEqual(dropsOf(1), []);
});

Deno.test("a hit restarts a healing brick's timer", () => {
  const scene = scene2("+-+");
  strike(scene, 0, 0);
  strike(scene, 0, 2);
  rest(scene).run(seconds(3));
  strike(scene, 0, 0);
  rest(scene).run(seconds(4) - 2);
  assert.deepEqual([scene.brickAt(0, 0).hits, scene.brickAt(0, 2).hits], [1, 3]);
  scene.run(1);
  assert.equal(scene.brickAt(0, 0).hits, 2);
});

Deno.test("drifters come in at the top once the ball is served, up to the level's number, and cost no life", () => {
  const scene = scene2(`drifters: 2\n${"11111111111111111111\n".repeat(5)}`);
  assert.equal(count(scene.run(seconds(10)), "drifter-came"), 0);
  let most = 0;
  for (let tick = 0; tick < seconds(150); tick++) {
    scene.placeBall({ x: 99, y: 88, vx: 0, vy: -0.01 }).run(
      1,
      ({ drifters }) => ({ target: Math.min(80, drifters[0]?.x ?? 50) }),
    );
    most = Math.max(most, scene.state.drifters.length);
  }
  assert.deepEqual(only(scene.events, "drifter-came").map(({ y }) => y), new Array(2 * 5).fill(0));
  assert.ok(kindsOf(only(scene.events, "drifter-destroyed")).includes("paddle"));
  assert.deepEqual([most, scene.state.lives], [2, 3]);
});

Deno.test("a drifter turns the ball that destroys it, and a shot destroys it too", () => {
  const scene = volley(scene2(`drifters: 1\n${"-\n".repeat(14)}9`.replace(/-|9/g, "$&---------")), 0.01);
  scene.run(seconds(2));
  const [{ x, y }] = scene.state.drifters;
  const [event] = only(scene.placeBall({ x, y: y + 3, vx: 0, vy: -SPEED }).run(1), "drifter-destroyed");
  assert.deepEqual([event.kind, event.points, scene.state.drifters], ["ball", 150, []]);
  assert.ok(Math.abs(scene.state.balls[0].vx) >= 0.2 * SPEED);
  const shoot = (
    { drifters, paddle },
  ) => (scene.give("cannons"), { target: (drifters[0]?.x ?? 50) + paddle.width / 2 - 1 });
  assert.equal(scene.placeBall({ x: 99, y: 88, vx: 0, vy: -0.01 }).runUntil("drifter-destroyed", shoot).kind, "shot");
});

Deno.test("a level sets the ball's speed, and a set the lives", () => {
  const scene = scene2(`lives: 7\nspeed: 150%\n${ASIDE}`);
  scene.run(1, ACTION);
  near(speedOf(scene.state.balls[0]), 1.5 * SPEED);
  assert.equal(scene.state.lives, 7);
});
