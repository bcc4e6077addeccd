import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fixAll } from "../../../../core/levels/edit/fixes.ts";
import { readLevelText } from "../../../../core/levels/edit/level_text.ts";
import { parseLevels } from "../../../../mod.ts";
import { messyFile } from "../messy_files.ts";
import { faults } from "../reading.ts";

const fixed = (text) => fixAll(readLevelText(text)).file.text;

for (
  const [rule, before, after] of [
    ["ragged-row", "1221 // a\r\n11 // b\r\n2222", "1221 // a\r\n11-- // b\r\n2222"],
    ["ragged-row, with the author's empty cell", "1 . 2\n1 1\n2 2 2\n", "1 . 2\n1 1 .\n2 2 2\n"],
    ["blank-line", "11\n\n22\n33\n", "11\n--\n22\n33\n"],
    ["blank-line, double-spaced", "11\n\n22\n\n33\n", "11\n22\n33\n"],
    ["stray-space", "  1\n 121\n12321\n", "--1--\n-121-\n12321\n"],
    ["skipped-line", "My title\n1221\n2112\n", "// My title\n1221\n2112\n"],
    [
      "skipped-line, between levels",
      "Level 1\n11\n22\nLevel 2\n33\n44\n",
      "// Level 1\n11\n22\n// Level 2\nname:\n33\n44\n",
    ],
    ["drops-shape", "111\n111\ndrops:\n-3\n", "111\n111\ndrops:\n-3-\n---\n"],
    ["duplicate-header", "name: A\nname: B\n1\n", "// name: A\nname: B\n1\n"],
    ["unused-legend", "legend: a = 2\nlegend: b = 3\n1b\n", "legend: b = 3\n1b\n"],
    ["unused-legend, as all that parts two levels", "11\nlegend: a = 2\n22\n", "11\nname:\n22\n"],
  ]
) {
  Deno.test(`the fix of ${rule} leaves no finding`, () => {
    assert.equal(fixed(before), after);
    assert.deepEqual(faults(after), []);
  });
}

Deno.test("a slip that only the author can mend stays, and a file with an error is left alone", () => {
  for (
    const text of [
      "auther: Ann\n1x\n",
      "11\ndrops:\n--3\n",
      "boss: maybe\n111\n11\n111\n",
      "[[1,2],[1]]",
      "name: A\n1,2,3\n1,2",
      "legend: R = 2\nrrr",
      "legend: a = 2 // later\n1",
    ]
  ) {
    assert.equal(fixed(text), text);
  }
});

Deno.test("fixing never changes a level's meaning or loses a comment, and a second run changes nothing", async () => {
  let changed = 0;
  await fc.assert(
    fc.property(messyFile, (text) => {
      const once = fixed(text);
      assert.deepEqual(parseLevels(once).levels, parseLevels(text).levels);
      assert.ok(once.split("// c").length >= text.split("// c").length);
      assert.equal(fixed(once), once);
      changed += once === text ? 0 : 1;
    }),
    { seed: 16, numRuns: 3000 },
  );
  assert.ok(changed > 1000, `only ${changed} files had anything to fix`);
});
