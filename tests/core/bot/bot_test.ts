import assert from "node:assert/strict";
import { autoplay } from "../../../core/bot/autoplay.ts";
import { createScene } from "../../../core/testing.ts";
import { createBot, createGame } from "../../../mod.ts";

const FAR_BRICKS = "9999999999";

Deno.test("the best bot wins every mode that has an end, on every difficulty", () => {
  for (const mode of ["campaign", "invasion", "shuffle"]) {
    for (const difficulty of ["easy", "medium", "hard"]) {
      assert.equal(autoplay({ mode, difficulty }).state.outcome, "won", `${mode} on ${difficulty}`);
    }
  }
});

Deno.test("it quits survival after ten minutes", () => {
  const { outcome, tick } = autoplay({ mode: "survival" }).state;
  assert.deepEqual({ outcome, tick }, { outcome: "quit", tick: 10 * 60 * 120 });
});

Deno.test("it aims: a lone brick in a corner falls to its first return", () => {
  const scene = createScene("---------1").placeBall({ x: 20, y: 50, vx: 0, vy: 55 });
  scene.runUntil("brick-destroyed", createBot().input);
  assert.equal(scene.events.filter(({ type }) => type === "paddle-bounce").length, 1);
});

for (const [symbol, kind, catches] of [["1", "expand", true], ["2", "shrink", false]]) {
  Deno.test(`it ${catches ? "catches" : "dodges"} ${kind}`, () => {
    const scene = createScene(
      `${FAR_BRICKS}\n1---1-----\ndrops:\n----------\n${catches ? `${symbol}---------` : `----${symbol}-----`}`,
    );
    const { input } = createBot();
    // With the ball waiting on the paddle, the capsule is all that the bot has to think of.
    scene.give("C").placeBall({ x: 80, y: 60, vx: 0, vy: -1 }).run(1, { action: true });
    scene.run(600, input);
    assert.equal(scene.events.some((event) => event.type === "capsule-caught" && event.kind === kind), catches);
    assert.ok(scene.events.some((event) => event.type === "capsule-dropped" && event.kind === kind));
  });
}

Deno.test("it dodges bombs", () => {
  const scene = createScene(`boss: yes\n${FAR_BRICKS}\n${FAR_BRICKS}`);
  const events = scene.run(30 * 120, createBot().input).map(({ type }) => type);
  assert.ok(events.filter((type) => type === "bomb-dropped").length >= 5);
  assert.ok(!events.includes("bomb-hit"));
});

Deno.test("a slow, inexact bot saves fewer balls than the best", () => {
  const [best, poor] = [{}, { delay: 400, error: 8 }].map((skill) => {
    const { state, step } = createGame({ mode: "survival" });
    const bot = createBot(skill);
    while (state.outcome === "unfinished" && state.tick < 20_000) step(bot.input(state));
    return state;
  });
  assert.equal(best.lives, 3);
  assert.ok(poor.lives < 3 && poor.score < best.score);
});

Deno.test("a skill that makes no sense is refused by name", () => {
  assert.throws(() => createBot({ delay: -1 }), /delay must be a number from 0/);
});
