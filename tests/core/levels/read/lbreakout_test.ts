import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseLevels } from "../../../../core/levels/read/parse.ts";
import { formatLevels } from "../../../../core/levels/write.ts";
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
    ...[null, null, "wall 0/0", "unbreakable 0/0", "unbreakable 0/0", "plain 1/1", "plain 2/2", "plain 3/3"],
    ...["hidden 4/4", "healing 1/3", "healing 2/3", "healing 3/3", "super 1/1", "growing 1/1"],
  ]);
  assert.ok(cells[1].every(({ kind, toughness }) => kind === "plain" && toughness === 1));
  assert.equal(new Set(cells[1].map(({ color }) => color)).size, 8);
});

Deno.test("each LBreakout bonus has its capsule, and survives conversion", () => {
  const levels = clean(level({ bricks: ["adxyzva", "a".repeat(13)], bonuses: ["012345g", "+-spbm*><lw?j"] }));
  const [points, others] = levels[0].cells.map((row) => row.filter(Boolean).map((cell) => cell.bonus ?? cell.drop));
  assert.deepEqual(points, [200, 500, 1000, 2000, 5000, 10000, "points"]);
  assert.equal(
    others.join(" "),
    "expand shrink grab cannons multiball through fireball fast slow life floor random random",
  );
  assert.deepEqual(clean(formatLevels(levels)), levels);
});

Deno.test("bonuses with no equivalent are left out, with one note a file", () => {
  const text = level({ bricks: ["aaaaaaaaa"], bonuses: ["f~Wcd{}!&"] }).repeat(2);
  assert.deepEqual(severities(text), ["note unsupported-bonus"]);
  assert.ok(parseLevels(text).levels[0].cells[0].every((cell) => !cell?.drop));
});

Deno.test("the quirks of real sets change nothing", () => {
  const saved = (level({ name: "Été", bricks: ["a.............bbb"] }) + "\n\n").replaceAll("\n", "\r\n");
  assert.deepEqual(clean(Buffer.from(saved, "latin1")), clean(level({ name: "Été" })));
});

Deno.test("faults in an LBreakout level point at their cell", () => {
  assert.deepEqual(faults(level({ bricks: ["a", ".Z"], bonuses: ["..+"] })), [
    "6:2 unknown-symbol",
    "24:3 drop-on-empty",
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
