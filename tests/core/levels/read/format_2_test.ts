import assert from "node:assert/strict";
import * as fc from "fast-check";
import { extrasOf } from "../../../../core/levels/level.ts";
import { createLinter } from "../../../../core/levels/lint/linter.ts";
import { readLevelFile } from "../../../../core/levels/read/parse.ts";
import { openReplay } from "../../../../core/replay/read.ts";
import { boardFor, createGame, formatLevels, parseLevels, verifyReplay } from "../../../../mod.ts";
import { mutatedBytes } from "../../replay/samples.ts";
import { assertHandled, clean } from "../reading.ts";

const read = (text) => clean(`format: 2\n${text}`);
const SET = `title: Two of a kind
lives: 5
name: One
theme: Reef
hint: Look up // and around
speed: 120%
drifters: 3
boss: Kraken
legend: o = portal pair=2 #0af
legend: g = 2 drop=gold
legend: m = key drop = 500
&^!$@@oogm%-
drops:
--J--------E
name: Two
theme: #012, #268
boss: ufo
1`;

Deno.test("format 2 has symbols and words for the new bricks and capsules", () => {
  const [{ cells: [row], latent }] = read(SET);
  assert.deepEqual(row.slice(0, 5).map(({ kind }) => kind), ["armored", "deflector", "key", "lock", "portal"]);
  assert.deepEqual([row[2].drop, ...row.slice(7, 10)], [
    "joker",
    { kind: "portal", toughness: 0, color: "#00aaff", pair: 2 },
    { kind: "plain", toughness: 2, drop: "gold" },
    { kind: "key", toughness: 1, drop: "points", bonus: 500 },
  ]);
  assert.deepEqual(latent, [{ row: 0, column: 11, drop: "points", bonus: 5000 }]);
});

Deno.test("a level's headers are its own, and the set's carry over", () => {
  const [one, two] = read(SET).map(extrasOf);
  const set = { title: "Two of a kind", lives: 5 };
  assert.deepEqual(one, {
    ...set,
    theme: "reef",
    hint: "Look up // and around",
    speed: 120,
    drifters: 3,
    bossKind: "kraken",
    latent: one.latent,
  });
  assert.deepEqual(two, { ...set, theme: "#001122 #226688" });
  assert.equal(boardFor({ levels: read(SET) }).title, set.title);
});

Deno.test("it survives writing, in any order of its levels, and a replay", () => {
  const levels = [...read(SET), ...read("1"), ...read(SET).toReversed()];
  assert.deepEqual(clean(formatLevels(levels)), levels);
  assert.deepEqual(openReplay(JSON.stringify(createGame({ levels }).toReplay())).setup.levels, levels);
  assert.doesNotMatch(formatLevels(read("boss: ufo\nspeed: 100%\ndrifters: 0\n1#")), /format/);
});

Deno.test("in format 1 the new things mean what they did, with a hint", () => {
  for (const text of ["1&", "theme: reef\n1", "boss: kraken\n1", "1\ndrops:\nG", "legend: o = armored\n1o"]) {
    assert.match(parseLevels(text).diagnostics[0].hint, /begin the file with "format: 2"/, text);
  }
  assert.equal(parseLevels("1@").levels[0].cells[0][1].kind, "dud");
});

Deno.test("a value that makes no sense is an error that says what would", () => {
  const cases = {
    "theme: moon": /dusk, reef/,
    "speed: 10%": /50% to 200%/,
    "drifters: 9": /from 0 to 8/,
    "lives: 2.5": /whole number/,
    "lives: 0": /from 1 to 99/,
    "legend: o = 1 drop=250": /one of 200, 500, 1000/,
    "boss: dragon": /ufo, raider/,
    [`hint: ${"x".repeat(201)}`]: /200 characters/,
    "legend: o = 1 drop=cake": /drop must be one of/,
    "legend: o = 1 pair=2": /takes no pair/,
  };
  for (const [header, advice] of Object.entries(cases)) {
    const [{ severity, message, hint }] = parseLevels(`format: 2\n${header}\n1`).diagnostics;
    assert.equal(severity, "error");
    assert.match(`${message} ${hint}`, advice);
  }
});

Deno.test("a replay with a bad value for any of them is refused", () => {
  const replay = createGame({ levels: read(SET) }).toReplay();
  const bad = {
    theme: "url(x)",
    speed: 1e9,
    drifters: 0,
    bossKind: "constructor",
    lives: 0,
    title: 1,
    latent: [{ row: 9, column: 0, drop: "gold" }],
  };
  for (const [key, value] of Object.entries(bad)) {
    assert.match(verifyReplay({ ...replay, levels: [{ ...replay.levels[0], [key]: value }] }).error, new RegExp(key));
  }
});

Deno.test("the linter knows that keys and portals open a way, and that a blast does not open armor", () => {
  const rulesFor = (text) => {
    const file = readLevelFile(`format: 2\n${text}`);
    createLinter()(file, "");
    return file.report.diagnostics.map(({ rule }) => rule);
  };
  assert.deepEqual(["111\n$$$\n-!-", "1@1\n===\n-@-", "111\n###\n-*-"].flatMap(rulesFor), []);
  assert.deepEqual(["1!1\n$$$\n-!-", "111\n&&&\n-*-"].flatMap(rulesFor), ["sealed-bricks", "sealed-bricks"]);
  assert.deepEqual(["%-\ndrops:\n-1", "1-\ndrops:\n-1"].map(rulesFor), [[], ["idle-drop"]]);
});

Deno.test("no mutation of a file makes the reader throw, and what it reads is written back the same", async () => {
  await fc.assert(fc.property(mutatedBytes(`format: 2\n${SET}`), (bytes) => assertHandled(bytes)), {
    seed: 13,
    numRuns: 1500,
  });
});

Deno.test("a header that spells out its default leaves the set on the same board", () => {
  const setOf = (header) => boardFor({ rules: 2, levels: clean(`format: 2\n${header}\n111`) }).set;
  for (const header of ["lives: 3", "speed: 100%", "drifters: 0", "boss: no"]) assert.equal(setOf(header), setOf(""));
  assert.notEqual(setOf("lives: 4"), setOf(""));
});
