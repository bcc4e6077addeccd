import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { formatReplay, parseReplay, verifyReplay } from "../../../mod.ts";
import { botGame, levelsOf, mutatedBytes, mutatedData, SEED, traced, withInputs, withResult } from "./samples.ts";

const replay = botGame({ levels: levelsOf("name: Café\n1C#*\n2P-1\n") });
const text = formatReplay(replay);

Deno.test("a replay is the same however its file was saved", () => {
  const files = [
    text,
    text.replaceAll("\n", "\r\n"),
    JSON.stringify(replay),
    JSON.stringify(replay, null, "\t"),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
  ];
  for (const file of files) assert.deepEqual(parseReplay(file), { ok: true, replay });
});

Deno.test("a replay that cannot be used is refused with the cause", () => {
  const changed = (changes) => JSON.stringify({ ...replay, ...changes });
  const level = (changes) => changed({ levels: [{ ...replay.levels[0], ...changes }] });
  const cases = [
    ["", /empty/],
    [new Uint8Array([0x89, 0x50, 0, 0, 1, 2, 0, 0]), /binary/],
    ["1221", /must be an object/],
    ["name: Orchard", /not JSON/],
    ['{ "version": 1, "boards": [] }', /no replay/],
    [text.slice(0, text.length / 2), /cut short/],
    [changed({ format: 99 }), /format 99 is newer.*upgrade/],
    [changed({ rules: 99 }), /rules version 99 is newer.*upgrade/],
    [changed({ mode: "constructor" }), /mode must be one of campaign/],
    [changed({ seed: 2 ** 32 }), /seed must be/],
    [changed({ levels: [] }), /levels/],
    [changed({ checkpoints: [7] }), /checkpoints\[0\]/],
    [level({ grid: ["1 1", "1"] }), /grid\[1\] must be 2 cells wide/],
    [level({ grid: ["1 ".repeat(100) + "1"] }), /100 cells wide/],
    [level({ grid: Array(101).fill("1") }), /at most 100/],
    [level({ grid: ["77"] }), /a cell of levels\[0\]/],
    [text + " ".repeat(16 * 1024 * 1024), /over 16 MB/],
    [JSON.stringify(withResult(replay, { ticks: 24 * 3600 * 120 + 1 })), /24 hours/],
    [JSON.stringify(withInputs(replay, "{~~".repeat(100_000))), /24 hours/],
  ];
  for (const [file, cause] of cases) assert.match(parseReplay(file).error ?? "accepted", cause);
});

Deno.test("a file cut anywhere is refused", () => {
  for (let length = 0; length < text.trimEnd().length; length++) {
    assert.match(parseReplay(text.slice(0, length)).error, /empty|cut short/);
  }
});

Deno.test("mutated bytes never make the reader or the verifier throw", async () => {
  await fc.assert(
    fc.property(mutatedBytes(text), (bytes) => {
      const read = parseReplay(bytes);
      if (read.ok) assert.equal(verifyReplay(read.replay).error, undefined);
      else assert.notEqual(read.error, "");
    }),
    { seed: SEED, numRuns: 1500 },
  );
});

Deno.test("mutated data never makes the verifier throw, or accept a false result", async () => {
  await fc.assert(
    fc.property(mutatedData(traced(replay)), (data) => {
      const { ok, error, divergence, ...result } = verifyReplay(data);
      if (ok) assert.deepEqual(result, data.result);
      else assert.ok(error || divergence);
    }),
    { seed: SEED, numRuns: 1500 },
  );
  for (const data of [undefined, null, 7, [], {}]) assert.ok(verifyReplay(data).error);
});
