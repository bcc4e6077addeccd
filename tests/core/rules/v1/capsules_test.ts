import assert from "node:assert/strict";
import { CAPSULES_1 } from "../../../../core/rules/v1/capsules.ts";
import {
  ACTION,
  ASIDE,
  count,
  createScene,
  kindsOf,
  land,
  near,
  ON_PADDLE,
  only,
  RADIUS,
  rest,
  seconds,
  SPEED,
  speedOf,
  strike,
  ticksUntil,
  TUNING,
  TWO_LEVELS,
  use,
  volley,
  wallOf,
  WIDTH,
} from "../../staging.ts";

const { dropRate, launchSpeed, gravity, bonus } = TUNING.capsules;
const DURATIONS = Object.fromEntries(CAPSULES_1.map((type) => [type.kind, type.seconds]));

/** The capsules that 2,000 bricks drop, each struck with the air empty. */
function drops(headers) {
  const scene = createScene(`${headers}\n` + "1111111111\n".repeat(10));
  for (let round = 0; round < 400; round++) {
    for (let column = 0; column < 5; column++) strike(scene, 9, column * 2);
    scene.run(1, { cheat: 1 });
  }
  return kindsOf(only(scene.events, "capsule-dropped"));
}

function assertLasts(scene, kind, duration) {
  assert.deepEqual(scene.state.effects, [{ kind, ticksLeft: seconds(duration) }]);
  assert.equal(ticksUntil(scene, "capsule-ended"), seconds(duration));
  assert.deepEqual(scene.state.effects, []);
}

Deno.test("a destroyed brick drops a capsule at random, at the level's rate or else the rules'", () => {
  near(drops(`drop-rate: ${dropRate}%`).length / 2000, dropRate / 100, 0.03);
  assert.equal(drops("drop-rate: 0%").length, 0);

  const unset = createScene("", { mode: "invasion" });
  for (let round = 0; round < 2000; round++) {
    volley(unset);
    while (unset.brickAt(3, 0)) strike(unset, 3, 0);
    unset.run(1, { cheat: 1 });
  }
  near(count(unset.events, "capsule-dropped") / 2000, dropRate / 100, 0.03);
});

Deno.test("a brick drops the capsule that its level names: C1 to C9 by their digits", () => {
  const kinds = ["expand", "shrink", "multiball", "fast", "through", "grab", "cannons", "fireball", "exit"];
  const scene = createScene("1111111119\ndrops:\n123456789-");
  kinds.forEach((_, column) => strike(scene, 0, column));
  assert.deepEqual(kindsOf(scene.state.capsules), kinds);
});

Deno.test("a capsule leaves with the ball's direction, falls under gravity and bounces off walls", () => {
  const scene = createScene(
    "9---------\n".repeat(5) + "---------1\ndrops:\n" + "----------\n".repeat(5) + "---------1",
  );
  scene.placeBall({ x: 92, y: 26 + RADIUS, vx: 30, vy: -40 }).runUntil("capsule-dropped");
  const [leaving] = scene.state.capsules;
  near(leaving.vx, 0.6 * launchSpeed);
  near(leaving.vy, -0.8 * launchSpeed + gravity / 120);
  rest(scene).run(seconds(0.75) - 1);
  const [later] = scene.state.capsules;
  near(later.vx, -leaving.vx);
  near(later.vy, leaving.vy + gravity * 0.75);
  assert.ok(later.x < 100);
});

Deno.test("a capsule acts when the paddle catches it, and is gone when missed", () => {
  for (const [target, active] of [[50, ["expand"]], [10, []]]) {
    const scene = createScene("9-1--\ndrops:\n--1--");
    strike(scene, 0, 2);
    assert.deepEqual(scene.state.effects, []);
    rest(scene).run(seconds(7), { target });
    assert.deepEqual([kindsOf(scene.state.effects), scene.state.capsules], [active, []]);
  }
});

Deno.test("several are active at once, and catching an active one restarts its timer without stacking", () => {
  const scene = createScene(ASIDE).give("expand").give("fireball");
  scene.run(seconds(4));
  assert.deepEqual(scene.give("expand").state.effects, [
    { kind: "expand", ticksLeft: seconds(10) },
    { kind: "fireball", ticksLeft: seconds(6) },
  ]);
  assert.equal(scene.state.paddle.width, WIDTH + 6);
});

for (const [kind, change] of [["expand", 6], ["shrink", -6]]) {
  Deno.test(`${kind} changes the paddle's width by ${change} for 10 s`, () => {
    const scene = createScene(ASIDE).give(kind);
    assert.equal(scene.state.paddle.width, WIDTH + change);
    assertLasts(scene, kind, 10);
    assert.equal(scene.state.paddle.width, WIDTH);
  });
}

Deno.test("shrink and expand cancel", () => {
  assert.equal(createScene(ASIDE).give("shrink").give("expand").state.paddle.width, WIDTH);
});

Deno.test("multiball splits the ball farthest from the bottom in two", () => {
  const scene = volley(createScene(ASIDE)).addBall({ x: 70, y: 30, vx: 0, vy: -SPEED }).give("multiball");
  const [low, one, other] = scene.state.balls;
  assert.deepEqual([low.y, low.vx, one.x, one.y, other.x, other.y], [80, 0, 70, 30, 70, 30]);
  assert.ok(one.vx * other.vx < 0);
  for (const ball of [one, other]) near(speedOf(ball), SPEED);
});

Deno.test("after 10 s the ball nearest the bottom vanishes, and each multiball has its own timer", () => {
  const scene = volley(createScene(ASIDE), 1).give("multiball");
  scene.run(seconds(3));
  scene.give("multiball").placeBall({ x: 60, y: 40, vx: 0, vy: 1 });
  scene.addBall({ x: 70, y: 60, vx: 0, vy: 1 }).addBall({ x: 80, y: 20, vx: 0, vy: 1 });
  for (const [wait, left] of [[7, [60, 80]], [3, [80]]]) {
    assert.equal(ticksUntil(scene, "capsule-ended"), seconds(wait));
    assert.deepEqual(scene.state.balls.map(({ x }) => Math.round(x / 10) * 10), left);
  }
  assert.equal(scene.state.lives, 3);
});

for (const [kind, factor, duration] of [["fast", 2, 5], ["slow", 0.7, DURATIONS.slow]]) {
  Deno.test(`${kind} multiplies the ball's speed by ${factor} for ${duration} s`, () => {
    // At the limit of the creep, nothing else changes the speed.
    const speed = SPEED * TUNING.ball.creepLimit;
    const scene = volley(createScene(ASIDE), speed).give(kind);
    near(speedOf(scene.state.balls[0]), Math.min(speed * factor, TUNING.ball.topSpeed));
    assertLasts(scene, kind, duration);
    near(speedOf(scene.state.balls[0]), speed);
  });
}

Deno.test("for 5 s a through ball destroys what it passes through, until a grey wall reflects it", () => {
  const scene = volley(createScene("1-1-1\n1-=-1\n1-9-1\n1-#-1\n1-2-1")).give("through");
  assertLasts(scene, "through", 5);
  assert.deepEqual([wallOf(scene, 5), scene.state.score], ["1-1-1\n1-=-1\n1---1\n1---1\n1---1", 900 + 50 + 200]);
  strike(scene, 4, 0);
  assert.ok(scene.state.balls[0].vy > 0);
});

Deno.test("grab holds a landing ball, again and again, and it leaves as the bounce would have sent it", () => {
  const scene = createScene(ASIDE).give("grab");
  for (const offset of [-7, 3]) {
    const plain = createScene(ASIDE);
    land(plain, offset);
    assert.equal(count(land(scene, offset), "ball-held"), 1);
    scene.run(seconds(3), { target: 40 + offset });
    const [{ x, y, vx, vy, held }] = scene.state.balls;
    assert.deepEqual({ x, y, vx, vy, held }, { x: 40 + 2 * offset, y: ON_PADDLE, vx: 0, vy: 0, held: true });
    scene.run(1, ACTION);
    near(scene.state.balls[0].vx, plain.state.balls[0].vx);
    near(scene.state.balls[0].vy, plain.state.balls[0].vy);
  }
});

Deno.test("a held ball leaves by itself after the 10 s, but one waiting to be served stays", () => {
  const scene = createScene(ASIDE).give("grab");
  land(scene);
  assert.equal(ticksUntil(scene, "launch"), seconds(10) - 1);
  assert.ok(scene.state.balls[0].vy < 0);
  assert.equal(count(land(scene), "paddle-bounce"), 1);

  const serving = createScene(ASIDE).give("grab");
  assertLasts(serving, "grab", 10);
  assert.equal(serving.state.balls[0].held, true);
});

Deno.test("for 5 s a cannon at each end of the paddle fires at a regular interval", () => {
  const scene = createScene(ASIDE).give("cannons");
  scene.runUntil("shot-fired");
  const [left, right] = scene.state.shots;
  near(left.x, 50 - WIDTH / 2, 1.5);
  near(right.x, 50 + WIDTH / 2, 1.5);
  for (let shot = 0; shot < 3; shot++) {
    assert.equal(ticksUntil(scene, "shot-fired"), seconds(TUNING.cannons.everySeconds));
  }
  scene.runUntil("capsule-ended");
  assert.equal(scene.state.tick, seconds(5));
  assert.equal(count(scene.run(seconds(2)), "shot-fired"), 0);
  assert.deepEqual(scene.state.shots, []);
});

Deno.test("a shot is worth one hit to the first brick in its way, whatever the ball's powers", () => {
  const scene = volley(createScene("99\n99"), 1);
  use(scene, "P");
  scene.give("fireball").give("through").give("cannons").runUntil("brick-hit");
  assert.equal(wallOf(scene, 2), "99\n88");
});

Deno.test("for 10 s each brick that a fireball strikes bursts like a super brick", () => {
  const scene = createScene("99999\n9#=99\n99999").give("fireball");
  strike(scene, 2, 2);
  assert.equal(wallOf(scene, 3), "99999\n9-=-9\n9---9");
  assert.ok(scene.state.balls[0].vy > 0);
  assertLasts(rest(scene).give("fireball"), "fireball", 10);
  strike(scene, 2, 0);
  assert.equal(wallOf(scene, 3), "99999\n9-=-9\n8---9");
});

Deno.test("exit opens a door in a side wall, and moving the paddle into it completes the level", () => {
  for (const [x, door, wrong, right] of [[20, "right", 0, 100], [80, "left", 100, 0]]) {
    const scene = createScene(TWO_LEVELS).placePaddle(x).give("exit");
    scene.run(seconds(1), { target: wrong });
    assert.deepEqual([scene.state.exit, scene.state.level], [door, 1]);
    scene.run(seconds(1), { target: right });
    assert.deepEqual([scene.state.exit, scene.state.level], [null, 2]);
  }
});

Deno.test("the door closes again", () => {
  const scene = createScene(TWO_LEVELS).placePaddle(20).give("exit");
  assertLasts(scene, "exit", DURATIONS.exit);
  scene.run(seconds(1), { target: 100 });
  assert.deepEqual([scene.state.exit, scene.state.level], [null, 1]);
});

Deno.test("exit and life are rare, and exit never drops with a boss", () => {
  const kinds = drops("drop-rate: 100%");
  assert.equal(new Set(kinds).size, 13);
  for (const rare of ["exit", "life"]) assert.ok(kinds.filter((kind) => kind === rare).length < kinds.length / 20);
  assert.ok(!drops("drop-rate: 100%\nboss: yes").includes("exit"));
  assert.equal(count(strike(createScene("boss: yes\n1-1\ndrops:\n9--"), 0, 0), "capsule-dropped"), 0);
});

Deno.test("with the floor the bottom reflects", () => {
  const scene = createScene(ASIDE).placeBall({ x: 90, y: 90, vx: 0, vy: SPEED }).give("floor");
  near(scene.runUntil("wall-bounce").y, 100 - RADIUS);
  assertLasts(scene.give("floor"), "floor", DURATIONS.floor);
  assert.equal(scene.state.lives, 3);
  scene.placeBall({ x: 90, y: 90, vx: 0, vy: SPEED }).run(seconds(0.5));
  assert.equal(scene.state.lives, 2);
});

Deno.test("life gives one more life", () => {
  const { lives, effects } = createScene(ASIDE).give("life").state;
  assert.deepEqual([lives, effects], [4, []]);
});

Deno.test("points gives a score bonus, each time", () => {
  const { score, effects } = createScene(ASIDE).give("points").give("points").state;
  assert.deepEqual([score, effects], [2 * bonus, []]);
});
