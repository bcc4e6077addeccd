import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createGame, formatReplay, parseLevels, parseReplay, verifyReplay } from "../../../mod.ts";
import { anyGame, game, inputOf, laterGame, side } from "../random_games.ts";
import {
  between,
  boxOf,
  createScene,
  gapTo,
  near,
  ON_PADDLE,
  RADIUS,
  seconds,
  SPEED,
  speedOf,
  TUNING,
} from "../staging.ts";

const SEED = 20_260_131;
const RUNS = 500;
const SLACK = 1e-6;

/** Looks bricks up by cell, so that a check on a large grid stays cheap. */
const indexes = new WeakMap();
function bricksAround({ bricks, grid }, { x, y }) {
  if (!indexes.has(bricks)) {
    indexes.set(bricks, new Map(bricks.map((brick) => [brick.row * 100 + brick.column, brick])));
  }
  const found = [];
  const lastRow = (y + RADIUS - grid.top) / grid.cellHeight;
  const lastColumn = Math.min(grid.columns - 1, (x + RADIUS) / grid.cellWidth);
  for (let row = Math.floor((y - RADIUS - grid.top) / grid.cellHeight); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.floor((x - RADIUS) / grid.cellWidth)); column <= lastColumn; column++) {
      const brick = indexes.get(bricks).get(row * 100 + column);
      if (brick) found.push(brick);
    }
  }
  return found;
}

function isInBrick(view, point) {
  return bricksAround(view, point).some((brick) => gapTo(point, boxOf(brick, view.grid)) < RADIUS - SLACK);
}

function assertSound(state, topSpeed) {
  const { paddle, boss } = state;
  between(paddle.x, paddle.width / 2, 100 - paddle.width / 2);
  assert.ok(state.balls.length > 0, "no ball is left");
  for (const ball of state.balls) {
    between(ball.x, RADIUS - SLACK, 100 - RADIUS + SLACK);
    between(ball.y, RADIUS - SLACK, 100 + RADIUS);
    assert.ok(!isInBrick(state, ball), "a ball is in a brick");
    assert.ok(!state.hasPaddle || gapTo(ball, paddle) >= RADIUS - SLACK, "a ball is in the paddle");
    assert.ok(!boss || gapTo(ball, boss) >= RADIUS - SLACK, "a ball is in the boss");
    assert.ok(speedOf(ball) <= topSpeed + SLACK, "a ball is too fast");
    assert.ok(Math.abs(ball.vy) >= speedOf(ball) * TUNING.ball.flattestSine - SLACK, "a ball is too flat");
  }
}

/**
 * Walks in small steps along the line that each ball set out on. If a brick is in the way, the tick must report a
 * contact: otherwise the ball has passed through it.
 */
function assertNoTunnel(before, events, state) {
  // A ball that bends leaves its line, and none moves during a tally.
  if (events.length > 0 || state.finale || state.tally) return;
  for (const ball of before.balls) {
    if (ball.held || ball.y + speedOf(ball) / 120 >= ON_PADDLE) continue;
    const steps = Math.ceil(speedOf(ball) / 120 / (RADIUS / 2));
    const along = (step) => ({ x: ball.x + ball.vx / 120 * step / steps, y: ball.y + ball.vy / 120 * step / steps });
    for (let step = 1; step <= steps; step++) {
      assert.ok(!isInBrick(before, along(step)), "a ball passed through a brick");
    }
    const after = state.balls.find(({ id }) => id === ball.id);
    near(after.x, along(steps).x);
    near(after.y, along(steps).y);
  }
}

Deno.test("under any input, at up to ten times the top speed, balls stay in the field and out of everything in it", async () => {
  const speeds = fc.constantFrom(0, 1, 3, 10).map((times) => times * TUNING.ball.topSpeed);
  const property = fc.property(
    fc.oneof(...[game, laterGame].map((one) => fc.record({ ...one, speed: speeds }))),
    ({ levels, script, speed, ...options }) => {
      const topSpeed = Math.max(speed, TUNING.ball.topSpeed);
      const scene = createScene(levels, { ...options, topSpeed });
      const { state } = scene;
      for (const stretch of script) {
        if (state.outcome !== "unfinished") return;
        // Spare lives keep a wild game going.
        if (state.lives < 3) scene.give("life");
        if (stretch.gift) scene.give(stretch.gift);
        for (let tick = 0; tick < stretch.ticks; tick++) {
          const [ball, ...others] = state.balls;
          const boost = speed / speedOf(ball);
          if (!ball.held && others.length === 0 && boost > 1.5) {
            scene.placeBall({ ...ball, vx: ball.vx * boost, vy: ball.vy * boost });
          }
          const before = { balls: state.balls, bricks: state.bricks, grid: state.grid };
          const input = inputOf(stretch, tick, state);
          const events = scene.run(1, input);
          if (state.outcome !== "unfinished") return;
          scene.check(() => {
            assertSound(state, topSpeed);
            if (!input.cheat) assertNoTunnel(before, events, state);
          });
        }
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

Deno.test("at up to ten times the top speed, no ball gets past a closed row of the thinnest walls", async () => {
  const shot = fc.record({
    columns: side,
    rows: fc.integer({ min: 2, max: 100 }),
    clutter: fc.array(fc.constantFrom(..."---19#=*%"), { minLength: 1, maxLength: 23 }),
    x: fc.integer({ min: 2, max: 98 }),
    degrees: fc.integer({ min: -78, max: 78 }),
    speed: fc.integer({ min: SPEED, max: 10 * TUNING.ball.topSpeed }),
    gifts: fc.subarray(["through", "fireball", "multiball"]),
  });
  const property = fc.property(shot, ({ columns, rows, clutter, x, degrees, speed, gifts }) => {
    const closed = Math.ceil(rows / 2);
    const cell = (row, column) =>
      row === 0 ? "1" : row < closed ? "-" : row === closed ? "=" : clutter[(row * columns + column) % clutter.length];
    const text = Array.from(
      { length: rows },
      (_, row) => Array.from({ length: columns }, (_, at) => cell(row, at)).join(""),
    );
    const scene = createScene(text.join("\n"), { topSpeed: 10 * TUNING.ball.topSpeed }).give("floor");
    const angle = degrees * Math.PI / 180;
    scene.placeBall({ x, y: 70, vx: speed * Math.sin(angle), vy: -speed * Math.cos(angle) });
    for (const gift of gifts) scene.give(gift);
    const limit = (closed + 1) * scene.state.grid.cellHeight + RADIUS - SLACK;
    for (let tick = 0; tick < seconds(2); tick++) {
      scene.run(1);
      scene.check(({ balls }) => assert.ok(balls.every(({ y }) => y >= limit), "a ball got past the walls"));
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

Deno.test("every recorded game verifies, also after a round trip through JSON", async () => {
  const mode = fc.constantFrom("campaign", "campaign", "campaign", "invasion", "shuffle", "survival");
  const property = fc.property(
    fc.record({ ...anyGame, mode, quit: fc.boolean() }),
    ({ levels, script, quit, ...options }) => {
      const game = createGame({ ...options, levels: parseLevels(levels).levels });
      for (const stretch of script) {
        for (let tick = 0; tick < stretch.ticks; tick++) game.step(inputOf(stretch, tick, game.state));
      }
      game.step({ quit });
      const replay = game.toReplay();
      const { score, outcome, tick: ticks } = game.state;
      for (const copy of [replay, JSON.parse(JSON.stringify(replay)), parseReplay(formatReplay(replay)).replay]) {
        assert.deepEqual(verifyReplay(copy), { ...replay.result, ok: true, score, outcome, ticks });
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});
