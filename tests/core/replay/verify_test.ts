import assert from "node:assert/strict";
import { openReplay } from "../../../core/replay/read.ts";
import { Rerun } from "../../../core/replay/rerun.ts";
import { modeNamesOf } from "../../../core/rules/lookup.ts";
import { RULES_1 } from "../../../core/rules/v1/rules.ts";
import { verifyReplay } from "../../../mod.ts";
import { botGame, scriptedGame, traced, withInputs, withResult } from "./samples.ts";

const still = scriptedGame(500);
const movingFrom = (first) => scriptedGame(500, (tick) => ({ move: tick >= first ? 1 : 0 })).inputs;

Deno.test("a game of every mode verifies, with and without a trace", () => {
  for (const mode of modeNamesOf(RULES_1)) {
    const replay = botGame({ mode });
    assert.equal(replay.checkpoints.length, Math.floor(replay.result.ticks / 120));
    for (const data of [replay, traced(replay)]) assert.deepEqual(verifyReplay(data), { ok: true, ...replay.result });
  }
});

Deno.test("a game verifies wherever it stops", () => {
  for (const ticks of [0, 1, 119, 120, 121, 240]) {
    for (const quit of [false, true]) {
      const replay = scriptedGame(ticks, (tick) => ({ quit: quit && tick === ticks }));
      assert.ok(verifyReplay(replay).ok && verifyReplay(traced(replay)).ok, `${ticks} ticks`);
    }
  }
});

Deno.test("every altered field of the result is named, beside the true value", () => {
  const lies = { score: 9, lives: 99, level: 9, bricks: 0, hash: "x", outcome: "won", ticks: 499, cheated: true };
  for (const [name, expected] of Object.entries(lies)) {
    const { ok, divergence, ...result } = verifyReplay(withResult(still, { [name]: expected }));
    assert.equal(ok, false);
    assert.deepEqual(result, still.result);
    const different = divergence.values.filter((value) => value.expected !== value.actual);
    assert.deepEqual(different, [{ name, expected, actual: still.result[name] }]);
  }
});

Deno.test("altered inputs diverge between the two checkpoints around them", () => {
  for (const [first, after, tick] of [[1, 0, 120], [120, 0, 120], [121, 120, 240], [490, 480, 500]]) {
    const { divergence } = verifyReplay(withInputs(still, movingFrom(first)));
    assert.deepEqual([divergence.after, divergence.tick], [after, tick]);
  }
});

Deno.test("a trace gives the exact tick and the part of the state", () => {
  for (const first of [1, 119, 120, 121, 333, 500]) {
    const { divergence } = verifyReplay(withInputs(traced(still), movingFrom(first)));
    assert.deepEqual([divergence.after, divergence.tick], [first - 1, first]);
    assert.ok(divergence.parts.includes("paddle") && !divergence.parts.includes("bricks"));
  }
});

Deno.test("a trace sees a difference that is gone by the next checkpoint", () => {
  const { inputs } = scriptedGame(500, (tick) => ({ target: tick === 30 ? 50.5 : 50 }));
  assert.equal(verifyReplay(withInputs(traced(still), inputs)).divergence.tick, 30);
});

Deno.test("an edit of the inputs that leaves no mark on the game is still caught", () => {
  const { inputs } = scriptedGame(500, () => ({ target: 50 }));
  assert.ok(verifyReplay({ ...still, inputs }).divergence.values.some(({ name }) => name === "inputsHash"));
});

Deno.test("shortened inputs, missing checkpoints and another seed all fail", () => {
  assert.equal(verifyReplay(withInputs(still, scriptedGame(300).inputs)).divergence.tick, 300);
  assert.equal(verifyReplay({ ...still, checkpoints: [] }).ok, false);
  assert.equal(verifyReplay({ ...still, seed: 2 }).ok, false);
});

Deno.test("a re-run in portions gives what one in a piece does", () => {
  const { replay, setup, inputs } = openReplay(botGame());
  const rerun = new Rerun(setup, inputs);
  while (!rerun.done) rerun.runTo(rerun.world.tick + 77);
  assert.deepEqual(rerun.finish(), { result: replay.result, checkpoints: replay.checkpoints });
});
