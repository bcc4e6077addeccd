import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeLevel } from "../../../core/levels/level.ts";
import { parseLevels } from "../../../core/levels/read/parse.ts";
import { formatLevels } from "../../../core/levels/write.ts";
import { assertHandled, lbreakoutLevel } from "./reading.ts";

const check = (arbitrary, numRuns, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 4, numRuns });
const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.oneof(fc.constant({}), arbitrary);
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

const kind = fc.oneof(
  fc.constantFrom("plain", "super", "rainbow", "dud", "hidden", "healing", "growing").map((kind) => ({ kind })),
  fc.constantFrom(..."CDLPRS").map((power) => ({ kind: "power", power })),
  fc.constant({ kind: "plain" }),
);
const strength = fc.tuple(fc.oneof(between(1, 3), between(1, 999)), between(1, 9))
  .map(([toughness, hits]) => hits < toughness && hits % 2 ? { toughness, hits } : { toughness });
const color = between(0, 0xffffff).map((value) => ({ color: "#" + value.toString(16).padStart(6, "0") }));
const drop = fc.oneof(
  fc.constantFrom("expand", "exit", "floor", "slow", "life", "points", "random", "none").map((drop) => ({ drop })),
  fc.constantFrom(200, 500, 1000, 2000, 5000, 10000).map((bonus) => ({ drop: "points", bonus })),
);
const solid = fc.constantFrom("wall", "unbreakable").map((kind) => ({ kind, toughness: 0 }));
const cell = fc.option(merged(fc.oneof(merged(kind, strength), solid), sometimes(color), sometimes(drop)), { freq: 3 });
const words = fc.string({ unit: fc.constantFrom(...'ab1 ,;:"/#=é—“🙂') }).map((text) =>
  text.replace(/ +/g, " ").trim()
);
const settings = fc.record({
  name: words,
  author: words,
  descent: between(0, 36000).map((tenths) => tenths / 10),
  boss: fc.boolean(),
  streak: fc.boolean(),
  dropRate: fc.option(fc.double({ min: 0, max: 100, noNaN: true })),
});
const cells = between(1, 8).chain((width) =>
  fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 6 })
);
const levels = fc.array(fc.tuple(cells, settings).map((parts) => makeLevel(...parts)), { minLength: 1, maxLength: 3 });

function assertRoundTrip(levels) {
  const read = parseLevels(formatLevels(levels));
  assert.deepEqual(read.levels, levels);
  assert.deepEqual(read.diagnostics.filter(({ rule }) => rule !== "nothing-to-break"), []);
}

Deno.test("formatting then parsing gives the same levels", () => check(levels, 400, assertRoundTrip));

Deno.test("a level with more colours than there are letters survives formatting", () => {
  const brick = (index) => ({ kind: "plain", toughness: 1, color: "#" + String(index).padStart(6, "0") });
  const rows = Array.from({ length: 30 }, (_, row) => Array.from({ length: 30 }, (_, at) => brick(row * 30 + at)));
  assertRoundTrip([makeLevel(rows), makeLevel(rows.slice(0, 1)), makeLevel(rows.slice(1, 2))]);
});

Deno.test("arbitrary bytes and text never throw", async () => {
  await check(
    fc.oneof(fc.uint8Array({ size: "medium" }), fc.string({ unit: "binary" }), fc.string()),
    1500,
    assertHandled,
  );
});

Deno.test("mutated levels never throw, and what is read from them can be written", async () => {
  const original = fc.constantFrom(
    "name: A\ndescent: 12s\nlegend: o = 2 #ff8800\n\n-oo-\n1#*C\ndrops:\n-3--\n----\nboss: yes\n==\n1=",
    "Title\n3 2\n0 120 1\n# # P\n",
    '"name:","A",""\n"1","","2"\n,,\n1,=,3\n',
    "1\t\t2\n\t#\t\ndrops:\n\t\t3\n",
    lbreakoutLevel({ bricks: ["EaE", "#v*"], bonuses: ["+f?"] }),
  );
  const pieces = [
    ...'\n\n\r\t ,;":=#-—…x19\0\u0301\u200b🙂',
    "",
    "",
    "//",
    "\ud800",
    "```",
    "\ndrops:\n",
    "\nname:",
    "Level:",
  ];
  const edits = fc.array(fc.tuple(fc.nat(), between(0, 4), fc.constantFrom(...pieces)), { minLength: 1, maxLength: 8 });
  await check(fc.tuple(original, edits), 3000, ([text, edits]) => {
    for (const [at, cut, piece] of edits) {
      const index = at % (text.length + 1);
      text = text.slice(0, index) + piece + text.slice(index + cut);
    }
    assertHandled(text);
  });
});
