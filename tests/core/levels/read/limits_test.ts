import assert from "node:assert/strict";
import { parseLevels } from "../../../../core/levels/read/parse.ts";
import { assertReads, clean, lbreakoutLevel } from "../reading.ts";

const MB = 1024 * 1024;
const grid = (columns, rows) => ("1".repeat(columns) + "\n").repeat(rows);
const rulesOf = (source) => [...new Set(parseLevels(source).diagnostics.map(({ rule }) => rule))];

Deno.test("a grid has at most 100 × 100 cells", () => {
  assert.deepEqual(clean(grid(100, 100)).map(({ columns, rows }) => [columns, rows]), [[100, 100]]);
  assertReads(grid(101, 1), [], ["1:101 limit"]);
  assertReads(grid(1, 101), [], ["101:1 limit"]);
  assertReads(`1\ndrops:\n${grid(101, 1)}`, "1", ["3:101 limit"]);
});

Deno.test("a grid past the limit leaves the file's other levels", () => {
  assertReads(`${grid(101, 1)}name: B\n12`, "1 2", ["1:101 limit"]);
});

Deno.test("a file has at most 5,000 levels", () => {
  assert.equal(clean("name: A\n1\n".repeat(5000)).length, 5000);
  assertReads("name: A\n1\n".repeat(5001), [], ["1:1 limit"]);
  assertReads(lbreakoutLevel().repeat(5001), [], ["1:1 limit"]);
});

Deno.test("a file has at most 4 MB", () => {
  const bytes = (size) => new TextEncoder().encode("1\n//".padEnd(size, "x"));
  assertReads(bytes(4 * MB), "1");
  assertReads(bytes(4 * MB + 1), [], ["1:1 limit"]);
});

Deno.test("nothing is lost silently behind a long gap", () => {
  assert.ok(rulesOf(`1${"\n".repeat(1000)}2`).includes("limit"));
  assert.deepEqual(rulesOf(`1${" ".repeat(10000)}2`), ["limit"]);
  assertReads(`${"\n".repeat(1000)}1${" ".repeat(10000)}${"\n".repeat(1000)}`, "1");
});

Deno.test("a flood of different faults is cut short", () => {
  const symbols = Array.from({ length: 1000 }, (_, index) => String.fromCodePoint(0x4e00 + index));
  const { diagnostics } = parseLevels(symbols.map((symbol) => `name: A\n111${symbol}\n`).join(""));
  assert.ok(diagnostics.length < 250);
  assert.equal(diagnostics.reduce((sum, { count }) => sum + count, 0), 1000);
});

// Each is large enough to overflow the stack if spread into a call, and to never end if read in quadratic time.
const fill = (text) => text.repeat(MB / 2 / text.length);
const HOSTILE = {
  "one line": [fill("1"), "limit"],
  "blank lines": [`1${fill("\n")}x`, "limit"],
  "spaces": [`1${fill(" ")}x`, "limit"],
  "quotes": [fill('"'), "limit"],
  "open quotes": [fill('",'), "limit"],
  "empty quoted cells": [`name: A${fill(',""')}x\n1\nname: B`, "missing-grid"],
  "dashes": [fill("—"), "limit"],
  "headers": [fill("name: A\n") + "1", "duplicate-header"],
  "unknown headers": [fill("naem: A\n") + "1", "unknown-header"],
  "legends": [fill("legend: x = 1\n") + "x", "duplicate-legend"],
  "digits in a header": [`descent: ${fill("1")}x\n1`, "bad-header"],
  "unknown symbols": [fill("name: A\n" + ("xy".repeat(50) + "\n").repeat(100)), "unknown-symbol"],
  "a long title": [`${"z".repeat(4000)}q\n${grid(4000, 100)}z`, "limit"],
  "fences": [fill("```\n"), "not-a-level"],
};
for (const [what, [source, rule]] of Object.entries(HOSTILE)) {
  Deno.test(`a huge file of ${what} gets its diagnostic`, () => assert.ok(rulesOf(source).includes(rule)));
}
