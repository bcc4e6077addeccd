// Where the reader guesses it warns, and what is no level at all is one error.
import assert from "node:assert/strict";
import { parseLevels } from "../../../../core/levels/read/parse.ts";
import { assertReads, faults } from "../reading.ts";

const PACKED = "122221\n-3333-\n1C##11";
const SPACED = "1 2 2 2 2 1\n0 3 3 3 3 0\n1 C # # 1 1";
const CSV = "1,2,2,2,2,1\n,3,3,3,3,\n1,C,#,#,1,1";
const SKETCH = "1 2 2 2 2 1 / - 3 3 3 3 - / 1 C # # 1 1";

const first = (source) => parseLevels(source).diagnostics[0];

Deno.test("a title, size or settings line above the grid is skipped, with the cause", () => {
  const lines = {
    title: ["Orchard", "My level", "# My level", "Level 1", "Red, green", "Über uns"],
    size: ["6 3", "3 6", "6x3", "6 × 3", "6,3"],
    setting: ["speed=3", "false"],
  };
  for (const grid of [PACKED, SPACED, CSV]) {
    for (const [cause, texts] of Object.entries(lines)) {
      for (const line of texts) {
        assertReads(`${line}\n${grid}`, SKETCH, ["1:1 skipped-line"]);
        assert.match(first(`${line}\n${grid}`).message, new RegExp(cause));
      }
    }
  }
});

Deno.test("several lines above the grid each get their warning", () => {
  assertReads(`35\ntrue\n\n${SPACED}`, SKETCH, ["1:1 skipped-line", "2:1 skipped-line"]);
  assertReads(`My wall\nMy wall again\n${PACKED}`, SKETCH, ["1:1 skipped-line", "2:1 skipped-line"]);
  assert.equal(first(`true\ntrue\n${SPACED}`).count, 2);
});

Deno.test("a title that a spreadsheet padded is skipped", () => {
  assertReads(`My level,,,,,\n${CSV}`, SKETCH, ["1:1 skipped-line"]);
  assertReads(`"My level","","","","",""\n${CSV}`, SKETCH, ["1:1 skipped-line"]);
});

Deno.test("a title above or among the headers is no level of its own", () => {
  assertReads(`# My level\nboss: yes\n${PACKED}`, SKETCH, ["1:1 skipped-line"]);
  const text = `name: A\n# the big one\nboss: yes\n${PACKED}`;
  assertReads(text, SKETCH, ["2:1 skipped-line"]);
  assert.equal(parseLevels(text).levels[0].name, "A");
});

Deno.test("a header without its colon is skipped, and the hint mends it", () => {
  assert.equal(first(`descent 12s\n${PACKED}`).hint, 'did you mean "descent: 12s"?');
});

Deno.test("a Markdown fence around a level is skipped", () => {
  assertReads("```csv\n" + CSV + "\n```", SKETCH, ["1:1 skipped-line", "5:1 skipped-line"]);
});

Deno.test("a line of the grid's usual shape is always a row", () => {
  assertReads("2 2\n1 1\n1 1", "2 2 / 1 1 / 1 1");
  assertReads("####\n1111", "# # # # / 1 1 1 1");
  assertReads("Bold\n1111", "pink pink L D / 1 1 1 1", ["1:1 unknown-symbol", "1:2 unknown-symbol"]);
});

Deno.test("a first row with a slip in it is no title", () => {
  assertReads("1 2P\n1 1 1\n1 1 1", "1 pink - / 1 1 1 / 1 1 1", ["1:3 unknown-symbol", "1:5 ragged-row"]);
  assertReads("1C 1\n1111\n1111", "1 C - 1 / 1 1 1 1 / 1 1 1 1", ["1:3 stray-space"]);
  assertReads("RRR\n1111\n1111", "R R R - / 1 1 1 1 / 1 1 1 1", ["1:4 ragged-row"]);
});

Deno.test("a blank line inside the grid is an empty row, unless every other line is blank", () => {
  assertReads("11\n\n22\n33", "1 1 / - - / 2 2 / 3 3", ["2:1 blank-line"]);
  assertReads("11\r\r\n22\r\r\n33\r\r\n", "1 1 / 2 2 / 3 3", ["2:1 blank-line"]);
});

Deno.test("rows are padded to the widest, with a warning at the odd ones", () => {
  assertReads("111\n2\n333", "1 1 1 / 2 - - / 3 3 3", ["2:2 ragged-row"]);
  assertReads("1 1\n2 2 2\n3 3", "1 1 - / 2 2 2 / 3 3 -", ["2:5 ragged-row"]);
});

Deno.test("an unknown symbol is reported once, with a count and the letters read as powers", () => {
  const { diagnostics } = parseLevels("1xp\nxxS");
  assert.deepEqual(diagnostics.map(({ count, severity }) => [count, severity]), [[3, "warning"]]);
  assert.match(diagnostics[0].message, /"x".*"p", "S" were read as powers.*3 times/);
  assert.match(diagnostics[0].hint, /legend: x = /);
  assert.doesNotMatch(first("1@p").message, /power/);
});

Deno.test("a column counts the characters of the line as it was saved", () => {
  const columns = { "  1x": 4, "11 1  x": 7, ",,x": 3, '"1","","x"': 9, "1\t\tx": 4, "—x-x": 2, "…1.x": 4 };
  for (const [line, column] of Object.entries(columns)) assert.deepEqual(faults(line), [`1:${column} unknown-symbol`]);
  assert.deepEqual(faults("legend: 🟦 = 1\n🟦🟦x"), ["2:3 unknown-symbol"]);
  assert.deepEqual(faults("1,1\n,,3\n1,1"), ["2:3 ragged-row"]);
});

Deno.test("a picture in another game's letters is a level, even a ragged one", () => {
  for (const text of ["xoox\noxxo", "a\nbbb\neeeee\nfffffff", "red blue red\nblue red blue\nred red red"]) {
    assert.equal(parseLevels(text).levels.length, 1, text);
  }
});

const NOT_LEVELS = {
  "a word": "hello",
  "a list of words": "apple\nbanana\ncherry",
  "prose": "Dear Sam,\n\nHere are the levels that I promised you.\nNote: the last one is hard.\n\nBest wishes",
  "one long paragraph": "It was a dark and stormy night, and the rain fell in torrents. ".repeat(200),
  "Markdown": "# Levels\n\nThis is a readme.\n\n- one\n- two\n\n```\n1221\n```\n",
  "a table of scores": "name,score\nAnn,100\nBob,200",
  "YAML": "name: ci\non:\n  push:\n    branches: [main]\njobs:\n  build:\n    runs-on: ubuntu\n",
  "source code": 'import { a } from "./a.ts";\n\nexport function b() {\n  return a + 1;\n}\n',
  "a web page": "<!DOCTYPE html>\n<html><body><pre>\n1221\n</pre></body></html>",
  "a server's error": "404: Not Found",
  "an SVG image": '<svg xmlns="http://www.w3.org/2000/svg"/>',
  "JSON with no grid": '{ "name": "app", "files": ["dist", "docs/a.md"], "size": [1, 2] }',
  "rich text": "{\\rtf1\\ansi 1221}",
  "a PNG image": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52, 0, 0]),
  "only comments": "// to do\n",
};
for (const [what, source] of Object.entries(NOT_LEVELS)) {
  Deno.test(`${what} is one error`, () => assertReads(source, [], ["1:1 not-a-level"]));
}

Deno.test("an empty file says so", () => {
  for (const source of ["", " \n\r\n", "\ufeff", new Uint8Array()]) assertReads(source, [], ["1:1 empty-file"]);
});
