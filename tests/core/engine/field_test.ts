import assert from "node:assert/strict";
import { createGame, parseLevels } from "../../../mod.ts";
import {
  ACTION,
  ASIDE,
  BOSS,
  BOSS_HEADROOM,
  count,
  createScene,
  kindsOf,
  land,
  miss,
  near,
  ON_PADDLE,
  only,
  RADIUS,
  seconds,
  SPEED,
  speedOf,
  strike,
  strikeBoss,
  TUNING,
  use,
  volley,
  WIDTH,
} from "../staging.ts";

Deno.test("the field is 100 × 100, and 120 ticks make a second", () => {
  const scene = createScene(ASIDE).placeBall({ x: 50, y: 70, vx: 30, vy: -40 });
  scene.run(120);
  near(scene.state.balls[0].x, 80);
  near(scene.state.balls[0].y, 30);
  assert.equal(scene.state.grid.columns * scene.state.grid.cellWidth, 100);
});

Deno.test("the left, top and right walls reflect the ball", () => {
  for (
    const [ball, axis, wall, after] of [
      [{ x: 5, y: 50, vx: -30, vy: -40 }, "x", RADIUS, [30, -40]],
      [{ x: 95, y: 50, vx: 30, vy: -40 }, "x", 100 - RADIUS, [-30, -40]],
      [{ x: 60, y: 5, vx: 30, vy: -40 }, "y", RADIUS, [30, 40]],
    ]
  ) {
    const scene = createScene(ASIDE).placeBall(ball);
    near(scene.runUntil("wall-bounce")[axis], wall);
    near(scene.state.balls[0].vx, after[0]);
    near(scene.state.balls[0].vy, after[1]);
  }
});

Deno.test("the bottom is open", () => {
  const scene = createScene(ASIDE).placeBall({ x: 90, y: 80, vx: 0, vy: 60 });
  assert.ok(scene.runUntil("ball-lost").y > 100);
  assert.equal(count(scene.events, "wall-bounce"), 0);
});

Deno.test("columns share the width, and rows start at the top wall and are 4 high", () => {
  const scene = createScene("1111\n1111");
  assert.deepEqual(scene.state.bricks.map(({ x }) => x).slice(0, 4), [12.5, 37.5, 62.5, 87.5]);
  assert.deepEqual([scene.brickAt(0, 0).y, scene.brickAt(1, 0).y], [2, 6]);
});

Deno.test("rows are lower where the grid would reach below 64", () => {
  for (const [rows, height] of [[16, 4], [17, 64 / 17], [32, 2], [100, 0.64]]) {
    const scene = createScene("11\n".repeat(rows));
    near(scene.state.grid.cellHeight, height);
    near(scene.brickAt(rows - 1, 0).y + height / 2, 64);
  }
});

Deno.test("a level with a boss keeps room free above its grid", () => {
  for (const rows of [1, 40]) {
    const scene = createScene("boss: yes\n" + "11\n".repeat(rows));
    const half = scene.state.grid.cellHeight / 2;
    near(scene.brickAt(0, 0).y - half, BOSS_HEADROOM);
    assert.ok(scene.brickAt(rows - 1, 0).y + half <= 64 + 1e-9);
  }
});

Deno.test("the paddle's width and the ball's speed are the difficulty's", () => {
  const scene = createScene(ASIDE);
  scene.run(1, ACTION);
  assert.equal(scene.state.paddle.width, WIDTH);
  near(speedOf(scene.state.balls[0]), SPEED);
});

Deno.test("the speed creeps up during a life, to a limit", () => {
  const { creepPerSecond, creepLimit } = TUNING.ball;
  const scene = volley(createScene("999,999,999,999,999\n".repeat(2)));
  scene.run(seconds(10));
  near(speedOf(scene.state.balls[0]), SPEED * (1 + 10 * creepPerSecond));
  scene.run(seconds((creepLimit - 1) / creepPerSecond));
  near(speedOf(scene.state.balls[0]), SPEED * creepLimit);
});

Deno.test("nothing takes the ball past the top speed", () => {
  const scene = volley(createScene(ASIDE), TUNING.ball.topSpeed * 0.9).give("fast");
  near(speedOf(scene.state.balls[0]), TUNING.ball.topSpeed);
});

Deno.test("the paddle reaches a pointer at once, keys move it steadily, and walls stop it", () => {
  const { pointerSpeed, keySpeed } = TUNING.paddle;
  const scene = createScene(ASIDE);
  scene.run(1, { target: 80 });
  near(scene.state.paddle.x, 50 + pointerSpeed / 120);
  scene.run(seconds(0.05), { target: 80 });
  assert.equal(scene.state.paddle.x, 80);
  scene.run(seconds(0.25), { move: -1 });
  near(scene.state.paddle.x, 80 - keySpeed / 4);
  scene.run(seconds(1), { move: 1 });
  near(scene.state.paddle.x, 100 - WIDTH / 2);
  scene.run(seconds(1), { target: -500 });
  near(scene.state.paddle.x, WIDTH / 2);
});

Deno.test("at the start and after a lost life the ball rests on the paddle's centre, until launched", () => {
  const scene = createScene(ASIDE);
  for (const target of [30, 70]) {
    scene.run(seconds(1), { target });
    const [{ x, y, vx, vy, held }] = scene.state.balls;
    assert.deepEqual({ x, y, vx, vy, held }, { x: target, y: ON_PADDLE, vx: 0, vy: 0, held: true });
    assert.equal(count(scene.run(1, ACTION), "launch"), 1);
    assert.ok(scene.state.balls[0].vy < 0 && !scene.state.balls[0].held);
    miss(scene);
  }
});

function sineAfterLanding(place, arrival) {
  const scene = createScene(ASIDE);
  assert.equal(count(land(scene, place * WIDTH / 2, arrival), "paddle-bounce"), 1);
  const [ball] = scene.state.balls;
  assert.ok(ball.vy < 0);
  return ball.vx / speedOf(ball);
}

Deno.test("the left half turns the ball left and the right half right: a little inside, a lot outside", () => {
  const { innerSine, outerSine } = TUNING.paddle;
  assert.equal(sineAfterLanding(0), 0);
  assert.ok(innerSine < outerSine - innerSine);
  for (const side of [-1, 1]) {
    const sines = [0.1, 0.25, 0.5, 0.75, 1].map((place) => side * sineAfterLanding(side * place));
    sines.forEach((sine, index) => assert.ok(sine > (sines[index - 1] ?? 0)));
    near(sines[2], innerSine);
    near(sines[4], outerSine);
  }
});

Deno.test("where the ball lands alone decides where it goes", () => {
  for (const vx of [-80, -20, 20, 80]) near(sineAfterLanding(0.6, { vx, vy: 40 }), sineAfterLanding(0.6));
});

Deno.test("a game has 3 lives, and is lost with the last", () => {
  const scene = createScene(ASIDE);
  for (const lives of [3, 2, 1]) {
    assert.deepEqual([scene.state.lives, scene.state.outcome], [lives, "unfinished"]);
    assert.equal(count(miss(scene), "life-lost"), 1);
  }
  assert.deepEqual([scene.state.lives, scene.state.outcome], [0, "lost"]);
});

Deno.test("a life is lost only when no ball is left", () => {
  const scene = volley(createScene(ASIDE)).addBall({ x: 90, y: 95, vx: 0, vy: SPEED });
  scene.runUntil("ball-lost");
  assert.deepEqual([scene.state.balls.length, scene.state.lives], [1, 3]);
});

for (const [cause, end] of [["losing a life", miss], ["finishing a level", (scene) => strike(scene, 0, 9)]]) {
  Deno.test(`${cause} ends every power, removes capsules and shots, and resets the speed`, () => {
    const scene = createScene(`drop-rate: 100%\n1--------1\nname: Two\n${ASIDE}`);
    strike(scene, 0, 0);
    volley(scene, SPEED * 1.3);
    for (const letter of "PRS") use(scene, letter);
    for (const kind of ["expand", "fast", "grab", "cannons", "floor", "exit"]) scene.give(kind);
    scene.run(1);
    assert.deepEqual([scene.state.capsules.length, scene.state.shots.length], [1, 2]);
    end(scene);
    scene.check(({ effects, capsules, shots, exit, damage, paddle, balls }) => {
      assert.deepEqual([effects, capsules, shots, exit, damage, paddle.width], [[], [], [], null, 1, WIDTH]);
      assert.deepEqual(balls.map((ball) => ball.held), [true]);
    });
    scene.run(1, ACTION);
    near(speedOf(scene.state.balls[0]), SPEED);
  });
}

Deno.test("a level is complete when no breakable brick is left, and the game won after the last", () => {
  const scene = createScene("name: One\n1-#-=\nname: Two\n--1--");
  assert.equal(count(strike(scene, 0, 0), "level-complete"), 1);
  assert.deepEqual([scene.state.level, scene.state.outcome], [2, "unfinished"]);
  assert.deepEqual(kindsOf(only(strike(scene, 0, 2), "game-over")), ["won"]);
  assert.equal(scene.state.outcome, "won");
});

Deno.test("a level with a boss needs both the boss and the bricks gone", () => {
  const bricksFirst = createScene(BOSS);
  strike(bricksFirst, 0, 0);
  assert.deepEqual([bricksFirst.state.bricksLeft, bricksFirst.state.outcome], [0, "unfinished"]);

  const bossFirst = volley(createScene(BOSS));
  for (const letter of "PPPP") use(bossFirst, letter);
  strikeBoss(bossFirst);
  assert.deepEqual([bossFirst.state.boss, bossFirst.state.outcome], [null, "unfinished"]);
  strike(bossFirst, 0, 0);
  assert.equal(bossFirst.state.outcome, "won");
});

Deno.test("a game that is over stands still", () => {
  const game = createGame({ levels: parseLevels(ASIDE).levels });
  game.step({ quit: true });
  const before = game.toReplay();
  assert.deepEqual(game.step({ action: true, cheat: "life" }), []);
  assert.deepEqual(game.toReplay(), before);
});
