// However a grid was saved, it gives the same level and no diagnostic.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { assertReads, clean } from "../reading.ts";

const ROWS = ["1---2C", "------", "#-*--3", "P1221-"];
const SKETCH = "1 - - - 2 C / - - - - - - / # - * - - 3 / P 1 2 2 1 -";
const HEADERS = ["name: Café “Ost”", "descent: 12s", "legend: é = 2 #ff8800"];

const grid = (separator, cell = (symbol) => symbol) => ROWS.map((row) => [...row].map(cell).join(separator)).join("\n");
const blank = (symbol) => symbol === "-" ? "" : symbol;
const utf16 = (text) => Buffer.from(text, "utf16le");

const GRIDS = {
  "packed": grid(""),
  "spaces": grid(" "),
  "runs of spaces": grid("   "),
  "no-break spaces": grid("\u00a0"),
  "commas": grid(","),
  "commas and spaces": grid(", "),
  "semicolons": grid(";"),
  "tabs": grid("\t"),
  "empty cells between commas": grid(",", blank),
  "empty cells between semicolons": grid(";", blank),
  "empty cells between tabs": grid("\t", blank),
  "quoted cells": grid(",", (symbol) => `"${blank(symbol)}"`),
  "quoted cells between spaces": grid(" ", (symbol) => `"${symbol}"`),
  "quoted packed rows": grid("").replace(/.+/g, '"$&"'),
  "typographic quotes": grid("").replace(/.+/g, "“$&”"),
  "dots": grid("").replaceAll("-", "."),
  "zeros": grid(" ").replaceAll("-", "0"),
  "decimals": grid(",").replace(/\d/g, "$&.0"),
  "lower-case powers": grid("").toLowerCase(),
  "en dashes": grid(" ").replaceAll("-", "–"),
  "minus signs": grid("").replaceAll("-", "−"),
  "an em dash for one hyphen": grid("").replaceAll("-", "—"),
  "an em dash for two hyphens": grid("").replaceAll("--", "—"),
  "dashes for two and three hyphens": grid("").replaceAll("---", "—").replaceAll("--", "–"),
  "an ellipsis for three dots": grid("").replaceAll("---", "…"),
  "zero-width spaces": grid("").replaceAll("2", "\u200b2"),
  "comments after rows": grid("").replace(/.+/g, "$& // a row, then words"),
};

const SAVES = {
  "as typed": (text) => text + "\n",
  "no final newline": (text) => text,
  "CRLF": (text) => text.replaceAll("\n", "\r\n") + "\r\n",
  "CR": (text) => text.replaceAll("\n", "\r"),
  "indented": (text) => text.replace(/^/gm, "    "),
  "trailing spaces": (text) => text.replace(/$/gm, " \u00a0"),
  "blank lines around": (text) => `\n \n${text}\n\n  \n`,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from("\ufeff" + text),
  "a BOM in a string": (text) => "\ufeff" + text,
  "UTF-16LE": (text) => utf16("\ufeff" + text),
  "UTF-16BE": (text) => utf16("\ufeff" + text).swap16(),
  "UTF-16LE with no BOM": (text) => utf16(text),
  "UTF-16BE with no BOM": (text) => utf16(text).swap16(),
};

for (const [how, save] of Object.entries(SAVES)) {
  Deno.test(`every kind of grid is read when saved: ${how}`, () => {
    for (const [kind, text] of Object.entries(GRIDS)) {
      // Only a byte-order mark can show that a file of mostly dashes is UTF-16.
      if (how.endsWith("no BOM") && /dash|minus/.test(kind)) continue;
      try {
        assertReads(save(text), SKETCH);
      } catch (cause) {
        throw new Error(`misread: ${kind}`, { cause });
      }
    }
    const [level] = clean(save([...HEADERS, "1é"].join("\n")));
    assert.deepEqual([level.name, level.descent, level.cells[0][1].color], ["Café “Ost”", 12, "#ff8800"]);
  });
}

Deno.test("Latin-1 is read, with Windows' quotes and dashes", () => {
  const [level] = clean(Buffer.from("name: Caf\xe9 \x93Ost\x94\n1\x961\n111", "latin1"));
  assert.deepEqual([level.name, level.cells[0][1]], ["Café “Ost”", null]);
});

Deno.test("tabs at the ends of packed or spaced rows are indentation", () => {
  assertReads("\t12\n\t34\t", "1 2 / 3 4");
  assertReads("\t1 2\t\n\t3 4\t", "1 2 / 3 4");
});

Deno.test("a spreadsheet's separators are never trimmed", () => {
  for (const separator of ",;\t") {
    const text = ",,\n,1,\n2,,\n,,".replaceAll(",", separator);
    assertReads(text, "- - - / - 1 - / 2 - - / - - -", ["1:2 trailing-separator"]);
    assertReads(`${text}3`, "- - - / - 1 - / 2 - - / - - 3");
  }
});

Deno.test("header names take any case, and spaces around the colon", () => {
  assert.deepEqual(clean("NAME : A\nDrop-Rate:20%\n11\nDROPS :\n3-"), clean("name: A\ndrop-rate: 20%\n11\ndrops:\n3-"));
});

Deno.test("headers survive a spreadsheet", () => {
  const expected = clean("// note\nname: A, B\nboss: yes\nlegend: x = 2\n1x1\ndrops:\n--3");
  for (
    const text of [
      '// note,,\n"name: A, B",,\n,,\nboss: yes,,\nlegend: x = 2,,\n1,x,1\ndrops:,,\n,,3',
      "// note;;\nname:;A, B;\nboss:;yes;\nlegend:;x = 2;\n1;x;1\ndrops:;;\n;;3",
      "// note\t\t\nname:\tA, B\t\nboss:\tyes\t\nlegend:\tx = 2\t\n1\tx\t1\ndrops:\t\t\n\t\t3",
      '"// note","",""\n"name:","A, B",""\n"","",""\n"boss: yes","",""\n"legend: x = 2","",""\n' +
      '"1","x","1"\n"drops:","",""\n"","","3"',
    ]
  ) assert.deepEqual(clean(text), expected, text);
});

Deno.test("a legend survives typographic dashes", () => {
  assertReads("legend: –1 = #\nlegend: x = –\n1 –1 x", "1 # -");
});
