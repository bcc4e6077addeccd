import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DataError } from "../../../core/data/errors.ts";
import { quantise } from "../../../core/engine/input.ts";
import { createRandom, nextFraction } from "../../../core/math/random.ts";
import { decodeInputs } from "../../../core/replay/decode_inputs.ts";
import { encodeInputs } from "../../../core/replay/inputs.ts";
import { RULES_1 } from "../../../core/rules/v1/rules.ts";
import { formatReplay, verifyReplay } from "../../../mod.ts";
import { scriptedGame, SEED } from "./samples.ts";

const decode = (text) => decodeInputs(text, RULES_1.commands.length).codes;

const MINUTE = 60 * 120;

const anyInput = fc.record({
  target: fc.oneof(
    fc.double({ min: -5, max: 105 }),
    fc.nat(800).map((step) => step / 8),
    fc.integer({ min: 46, max: 54 }),
  ),
  move: fc.constantFrom(-1, 0, 1),
  action: fc.boolean(),
  quit: fc.constantFrom(false, false, false, true),
  cheat: fc.constantFrom("life", "reset", "next", 1, 5, 9),
}, { requiredKeys: [] });

Deno.test("any inputs come back from their text, which needs no escaping", async () => {
  const run = fc.tuple(anyInput, fc.constantFrom(1, 1, 1, 2, 2, 3, 4, 5, 91));
  await fc.assert(
    fc.property(fc.array(run, { size: "medium" }), (runs) => {
      const codes = Uint16Array.from(runs.flatMap(([input, times]) => Array(times).fill(quantise(input, RULES_1))));
      const text = encodeInputs(codes);
      assert.deepEqual(decode(text), codes);
      assert.doesNotMatch(text, /[^!-~]|["\\<]/);
    }),
    { seed: SEED, numRuns: 500 },
  );
});

Deno.test("holds around the longest that one token takes come back", () => {
  for (const length of [8279, 8280, 8281, 8284, 100_000]) {
    const codes = new Uint16Array(length).fill(quantise({}, RULES_1));
    assert.deepEqual(decode(encodeInputs(codes)), codes);
  }
});

Deno.test("the example in docs/replay-format.md means what the page says", () => {
  const inputs = [
    { target: 50.125 },
    { target: 50.25 },
    { target: 10 },
    { target: 10 },
    { target: 10, action: true },
    ...Array(6).fill({ move: 1 }),
    { move: 1, quit: true },
  ];
  const codes = Uint16Array.from(inputs.map((input) => quantise(input, RULES_1)));
  assert.equal(encodeInputs(codes), "DCfj|zy{!'}#z");
  assert.deepEqual(decode("DCfj|zy{!'}#z"), codes);
});

Deno.test("damaged inputs are refused with the place", () => {
  const damaged = { "zz z": 3, "zé": 2, "z~": 2, "z|": 2, "z}~z": 2, "z{!!": 2, "z{!": 4, "zv~": 2 };
  for (const [text, place] of Object.entries(damaged)) {
    assert.throws(() => decode(text), new RegExp(`damaged at character ${place}:`), text);
  }
});

Deno.test("any text decodes or is refused", async () => {
  await fc.assert(
    fc.property(fc.string(), (text) => {
      try {
        decode(text);
      } catch (error) {
        assert.ok(error instanceof DataError);
      }
    }),
    { seed: SEED, numRuns: 2000 },
  );
});

const MICE = {
  "slow sweeps": (seconds) => 50 + 45 * Math.sin(seconds),
  "three shaky sweeps a second": (seconds, noise) => 50 + 48 * Math.sin(seconds * 6 * Math.PI) + noise - 0.5,
  "whole pixels of a small canvas": (seconds) => Math.round(150 + 140 * Math.sin(seconds * 5)) / 3,
};

function growthInAMinute(hertz, targetAt) {
  const random = createRandom(SEED);
  let target = 50;
  const replay = scriptedGame(MINUTE, (tick) => {
    if (tick % (120 / hertz) === 0) target = targetAt(tick / 120, nextFraction(random));
    return { target };
  });
  assert.equal(replay.result.ticks, MINUTE);
  assert.ok(verifyReplay(replay).ok);
  // Late in a game the checkpoints are longer.
  const checkpoints = replay.checkpoints.map((text) => `1234567 10 22 100 ${text.slice(-8)}`);
  return formatReplay({ ...replay, checkpoints }).length - formatReplay(scriptedGame(0)).length;
}

Deno.test("a minute of constant mouse movement adds at most 10 KB", () => {
  const cases = [60, 120].flatMap((hertz) => Object.entries(MICE).map(([name, mouse]) => [name, hertz, mouse]));
  for (const [name, hertz, mouse] of [...cases, ["anywhere at all", 60, (_, noise) => noise * 100]]) {
    const growth = growthInAMinute(hertz, mouse);
    assert.ok(growth <= 10_000, `${name} at ${hertz} Hz: ${growth} bytes`);
  }
});

Deno.test("inputsHash is the mixing that docs/replay-format.md describes", () => {
  const { inputs, inputsHash } = scriptedGame(50, (tick) => ({ target: tick }));
  const hash = [...inputs].reduce((hash, character) => {
    const product = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    return product ^ (product >>> 15);
  }, 0x2545f491);
  assert.equal(inputsHash, (hash >>> 0).toString(16).padStart(8, "0"));
});
