import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatScores, parseScores } from "../../../mod.ts";
import { mutatedBytes, mutatedData, SEED } from "../replay/samples.ts";

const ada = { name: "Ada", score: 900, level: 2, seconds: 61, date: "2026-01-31T10:00:00Z", verified: true, game: "a" };
const lei = { name: "李雷", score: 5, level: null, seconds: null, date: null, verified: false };
const board = {
  rules: 1,
  mode: "shuffle",
  difficulty: "easy",
  set: "generated",
  title: "Generated",
  entries: [ada, lei],
};
const table = { version: 1, boards: [board, { ...board, rules: 7, mode: "of a later release" }] };
const text = formatScores(table);
const fileWith = (entries) => JSON.stringify({ version: 1, boards: [{ ...board, entries }] });

Deno.test("a table comes back from its file, with the boards of other releases", () => {
  for (const file of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    assert.deepEqual(parseScores(file), { ok: true, table });
  }
});

Deno.test("entries that were edited out of order are ranked again", () => {
  assert.deepEqual(parseScores(fileWith([lei, ada])).table.boards[0].entries, [ada, lei]);
});

Deno.test("a damaged file is refused with the place and the cause", () => {
  const cases = [
    ["", /empty/],
    ["\0\0\0\0", /binary/],
    [text.slice(0, 100), /cut short/],
    [JSON.stringify({ ...table, version: 2 }), /version 2 is newer/],
    [JSON.stringify({ version: 1, boards: [board, board] }), /boards\[1\] repeats/],
    [fileWith(Array(11).fill(lei)), /at most 10/],
    [fileWith([ada, { ...lei, score: "5" }]), /boards\[0\]\.entries\[1\]\.score/],
    [fileWith([ada, { ...lei, name: "" }]), /boards\[0\]\.entries\[1\]\.name is empty/],
    [text + " ".repeat(16 * 1024 * 1024), /over 16 MB/],
  ];
  for (const [file, cause] of cases) assert.match(parseScores(file).error ?? "accepted", cause);
});

Deno.test("a mutated file is refused, or read as a table that can be written and read again", async () => {
  await fc.assert(
    fc.property(fc.oneof(mutatedBytes(text), mutatedData(table).map((data) => JSON.stringify(data))), (file) => {
      const read = parseScores(file);
      if (read.ok) assert.deepEqual(parseScores(formatScores(read.table)), read);
      else assert.notEqual(read.error, "");
    }),
    { seed: SEED, numRuns: 4000 },
  );
});
