// Where two rules meet.
import assert from "node:assert/strict";
import {
  ACTION,
  ASIDE,
  between,
  BOSS,
  count,
  createScene,
  gapTo,
  land,
  miss,
  near,
  RADIUS,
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

Deno.test("expand, shrink and R add up in any order, and against a wall the paddle stays in the field", () => {
  const { widthStep } = TUNING.boosts;
  for (const [first, second, change] of [["expand", "shrink", 6], ["shrink", "expand", -6]]) {
    for (const target of [0, 100]) {
      const scene = volley(createScene(ASIDE), 0.1).placePaddle(target);
      const assertWidth = (extra) =>
        scene.check(({ paddle: { x, width } }) => {
          assert.equal(width, WIDTH + extra);
          between(x, width / 2, 100 - width / 2);
        });
      scene.give(first);
      assertWidth(change);
      use(scene, "R");
      assertWidth(change + widthStep);
      scene.give(second);
      assertWidth(widthStep);
      scene.runUntil("capsule-ended", { target });
      assertWidth(widthStep - change);
      scene.runUntil("capsule-ended", { target });
      assertWidth(widthStep);
    }
  }
});

Deno.test("a paddle that expands into a ball beside a wall leaves it room", () => {
  const scene = createScene(ASIDE).placePaddle(WIDTH / 2 + 3);
  scene.placeBall({ x: 1.5, y: TUNING.paddle.top + TUNING.paddle.height, vx: 0, vy: SPEED }).give("expand");
  scene.check(({ balls: [ball], paddle }) => assert.ok(ball.x >= RADIUS && gapTo(ball, paddle) >= RADIUS - 1e-6));
});

Deno.test("a ball held at the tip stays on a paddle that shrinks", () => {
  const scene = createScene(ASIDE).give("grab");
  land(scene, WIDTH / 2 - 0.5);
  near(scene.give("shrink").state.balls[0].x, 50 + (WIDTH - 6) / 2);
});

Deno.test("fast and slow multiply, and each takes only its own share with it", () => {
  const speed = SPEED * TUNING.ball.creepLimit;
  const scene = volley(createScene(ASIDE), speed).give("fast").give("slow");
  for (const factor of [2 * 0.7, 0.7]) {
    near(speedOf(scene.state.balls[0]), speed * factor);
    scene.runUntil("capsule-ended");
  }
  near(speedOf(scene.state.balls[0]), speed);
});

Deno.test("a held ball leaves at the speed in force when it leaves", () => {
  for (const [kind, factor] of [["fast", 2], ["slow", 0.7]]) {
    const ended = createScene(ASIDE).give(kind);
    ended.run(seconds(1));
    land(ended.give("grab"), 0, { vy: SPEED * factor });
    assert.equal(ended.runUntil("capsule-ended").kind, kind);
    assert.equal(ended.state.balls[0].held, true);
    ended.run(1, ACTION);
    near(speedOf(ended.state.balls[0]), SPEED);

    const begun = createScene(ASIDE).give("grab");
    land(begun);
    begun.give(kind).run(1, ACTION);
    near(speedOf(begun.state.balls[0]), SPEED * factor);
  }
});

Deno.test("grab holds one ball at a time: a second bounces", () => {
  const scene = createScene(ASIDE).give("grab");
  land(scene, -3);
  scene.addBall({ x: 53, y: 88, vx: 0, vy: SPEED }).runUntil("paddle-bounce");
  assert.deepEqual(scene.state.balls.map(({ held }) => held), [true, false]);
});

Deno.test("a held ball's multiball twin flies off, and the ball stays held", () => {
  const scene = createScene(ASIDE).give("grab");
  land(scene, 3);
  const [ball, twin] = scene.give("multiball").state.balls;
  assert.deepEqual([ball.held, twin.held, twin.x], [true, false, ball.x]);
  assert.ok(twin.vy < 0);
});

Deno.test("a multiball that ends on the last ball leaves it in play", () => {
  const scene = volley(volley(createScene(ASIDE)).give("multiball"));
  scene.runUntil("capsule-ended");
  assert.deepEqual([scene.state.balls.length, scene.state.lives, count(scene.events, "ball-lost")], [1, 3, 0]);
});

Deno.test("what grows from a blasted brick survives that blast's chain", () => {
  const scene = createScene("%**--");
  strike(scene, 0, 2);
  assert.equal(wallOf(scene, 2), "-1---\n11---");
});

Deno.test("a row clear or D that takes the last bricks finishes the level, once", () => {
  for (const letter of "CD") {
    const scene = volley(createScene(`1*-1#\nname: Two\n${ASIDE}`));
    assert.equal(count(use(scene, letter), "level-complete"), 1);
    assert.deepEqual([scene.state.level, scene.state.bricksLeft, scene.state.score], [2, 8, 600]);
  }
});

Deno.test("a brick destroyer that takes the last bricks finishes the level, and spares the next", () => {
  const { streak } = TUNING.difficulties.medium;
  const scene = createScene(`streak: yes\n${streak + 1},0,1\nname: Two\n${ASIDE}`);
  for (let hits = 1; hits < streak; hits++) strike(scene, 0, 0);
  assert.equal(count(strike(scene, 0, 0), "level-complete"), 1);
  assert.deepEqual([scene.state.level, scene.state.bricksLeft], [2, 8]);
});

Deno.test("finishing the level wins over losing a life in the same tick, even the last life", () => {
  for (const [levels, outcome] of [[TWO_LEVELS, "unfinished"], ["---------1", "won"]]) {
    const scene = createScene(levels);
    miss(scene);
    miss(scene);
    const events = use(scene.placeBall({ x: 95, y: 100 + RADIUS - 0.01, vx: 0, vy: SPEED }), "D");
    assert.deepEqual(["ball-lost", "level-complete", "life-lost"].map((type) => count(events, type)), [1, 1, 0]);
    assert.deepEqual([scene.state.lives, scene.state.outcome], [1, outcome]);
  }
});

Deno.test("finishing the level wins over the descent that would have ended the game", () => {
  const level = "descent: 1s\n1----";
  const scene = createScene(level);
  scene.run(ticksUntil(createScene(level), "game-over") - 1);
  use(volley(scene), "D");
  assert.equal(scene.state.outcome, "won");
});

Deno.test("a bomb and a miss in the same tick cost one life", () => {
  const scene = createScene(BOSS);
  scene.run(ticksUntil(createScene(BOSS), "bomb-hit") - 1);
  assert.equal(count(miss(scene), "bomb-hit"), 1);
  assert.equal(scene.state.lives, 2);
});

Deno.test("the unused stored power survives a lost life and a new level", () => {
  const scene = createScene(TWO_LEVELS).give("R");
  miss(scene);
  strike(scene, 0, 9);
  assert.deepEqual([scene.state.lives, scene.state.level, scene.state.power], [2, 2, "R"]);
});

Deno.test("a level jump in mid-power ends the powers, and leaves nothing of them for later", () => {
  const scene = volley(createScene(`boss: yes\ndescent: 9s\n1---------\nname: Two\n${ASIDE}`));
  for (const letter of "PRS") use(scene, letter);
  for (const kind of ["expand", "multiball", "fast", "through", "grab", "cannons", "fireball", "L"]) scene.give(kind);
  scene.run(5);
  scene.run(1, { cheat: 2 });
  scene.check(({ effects, shots, damage, paddle, balls, boss, descentIn, power }) => {
    assert.deepEqual([effects, shots, damage, paddle.width, balls.length], [[], [], 1, WIDTH, 1]);
    assert.deepEqual([boss, descentIn, power], [null, null, "L"]);
  });
  assert.deepEqual(scene.run(seconds(11)), []);
  scene.run(1, ACTION);
  near(speedOf(scene.state.balls[0]), SPEED);
});
