import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseLevels } from "../../../../core/levels/read/parse.ts";
import { formatLevels } from "../../../../core/levels/write.ts";
import { createGame } from "../../../../mod.ts";
import { clean, faults, lbreakoutLevel as level } from "../reading.ts";

const severities = (text) => parseLevels(text).diagnostics.map(({ severity, rule }) => `${severity} ${rule}`);

Deno.test("an LBreakout set is read with its names, and drops nothing at random", () => {
  const levels = clean("Version: 1.00\n" + level() + level({ author: "Bo", name: "" }));
  assert.deepEqual(
    levels.map(({ author, name, columns, rows, dropRate }) => [author, name, columns, rows, dropRate]),
    [["Ann", "One", 14, 18, 0], ["Bo", "", 14, 18, 0]],
  );
});

Deno.test("each LBreakout brick has its equivalent", () => {
  const [{ cells }] = clean(level({ bricks: [". E#@abcvxyz*!", "defghijkFGHIJK"] }));
  assert.deepEqual(cells[0].map((cell) => cell && `${cell.kind} ${cell.hits ?? cell.toughness}/${cell.toughness}`), [
    ...[null, null, "wall 0/0", "armored 0/0", "deflector 0/0", "plain 1/1", "plain 2/2", "plain 3/3"],
    ...["hidden 4/4", "healing 1/3", "healing 2/3", "healing 3/3", "super 1/1", "growing 1/1"],
  ]);
  assert.ok(cells[1].every(({ kind, toughness }) => kind === "plain" && toughness === 1));
  assert.equal(new Set(cells[1].map(({ color }) => color)).size, 8);
});

Deno.test("each LBreakout bonus has its capsule, and survives conversion", () => {
  const levels = clean(level({ bricks: ["adxyzva", "a".repeat(13)], bonuses: ["012345g", "+-spbm*><lw?j"] }));
  const [points, others] = levels[0].cells.map((row) => row.filter(Boolean).map((cell) => cell.bonus ?? cell.drop));
  assert.deepEqual(points, [200, 500, 1000, 2000, 5000, 10000, "gold"]);
  assert.equal(
    others.join(" "),
    "expand shrink grab cannons multiball through fireball fast slow life floor random joker",
  );
  assert.deepEqual(clean(formatLevels(levels)), levels);
});

const NEWER = level({ bricks: ["aaaaaaaaaaa#@", ".!"], bonuses: ["f~Wcd{}!&gj", "+.5"] });

Deno.test("the other bonuses have capsules too, and those on empty cells are kept", () => {
  const levels = clean(NEWER);
  const drops = levels[0].cells[0].map((cell) => cell?.drop).join(" ").trim();
  assert.equal(drops, "freeze phantom weak chaos darkness jinx magnet reset extend gold joker");
  assert.deepEqual(levels[0].latent, [{ row: 1, column: 0, drop: "expand" }, {
    row: 1,
    column: 2,
    drop: "points",
    bonus: 10000,
  }]);
  assert.deepEqual(clean(formatLevels(levels)), levels);
});

Deno.test("under version 1 a set plays as release 1 read it", () => {
  const [played] = createGame({ rules: 1, levels: clean(NEWER) }).toReplay().levels;
  const plain = { kind: "plain", toughness: 1 };
  assert.deepEqual(played.bricks, [plain, { ...plain, drop: "points" }, { ...plain, drop: "random" }, {
    kind: "unbreakable",
    toughness: 0,
  }, { kind: "growing", toughness: 1 }]);
  assert.deepEqual([played.grid[0], played.latent], ["1 1 1 1 1 1 1 1 1 2 3 4 4 0", undefined]);
});

Deno.test("the quirks of real sets change nothing", () => {
  const saved = (level({ name: "Été", bricks: ["a.............bbb"] }) + "\n\n").replaceAll("\n", "\r\n");
  assert.deepEqual(clean(Buffer.from(saved, "latin1")), clean(level({ name: "Été" })));
});

Deno.test("faults in an LBreakout level point at their cell", () => {
  assert.deepEqual(faults(level({ bricks: ["a", ".Z"], bonuses: [".Z+"] })), [
    "6:2 unknown-symbol",
    "24:2 unsupported-bonus",
  ]);
});

Deno.test("an LBreakout level with nothing to break is counted, and is an error only alone", () => {
  const card = level({ bricks: ["E#"] });
  assert.equal(parseLevels(card + level()).levels.length, 2);
  assert.deepEqual(severities(card + level()), ["warning nothing-to-break"]);
  assert.deepEqual(severities(card), ["error nothing-to-break"]);
});

Deno.test("a damaged LBreakout level is an error, and the others are read", () => {
  const text = level() + level().replace("Bonus:\n", "") + level({ name: "Three" }) + "The end\n";
  assert.deepEqual(faults(text), ["42:1 bad-lbreakout", "123:1 skipped-line"]);
  assert.deepEqual(parseLevels(text).levels.map(({ name }) => name), ["One", "Three"]);
});
