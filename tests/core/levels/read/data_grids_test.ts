// JSON grids and Tiled maps.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatLevels, parseLevels } from "../../../../mod.ts";
import { mutatedBytes } from "../../replay/samples.ts";
import { assertHandled, assertReads, clean, faults } from "../reading.ts";

const SKETCH = "3 - 12 / 1 1 1";
const TILES = [3, 0, 12, 1, 1, 1];

function tmx(layers, map = "") {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10" width="3" height="2" tilewidth="32" ${map}>
 <tileset firstgid="1" source="bricks.tsx"/>\n${layers}\n <objectgroup name="Paddle"/>\n</map>\n`;
}

function xmlLayer(attributes = 'name="Tiles"', tiles = TILES) {
  return ` <layer ${attributes}>\n  <data encoding="csv">\n${tiles.join(",")}\n</data>\n </layer>`;
}

function tiledJson(layers, map = {}) {
  return JSON.stringify({ type: "map", width: 3, height: 2, layers, tilesets: [{ firstgid: 1 }], ...map }, null, 1);
}

const jsonLayer = (fields) => ({ type: "tilelayer", name: "Tiles", width: 3, height: 2, data: TILES, ...fields });

const SAMPLES = [
  "// the first level\n\n[[3, 0, 12],\n [1, 1, 1]]",
  "# Level\n```json\n[[3, 0, 12],\n [1, 1, 1]]\n```\n",
  "[[3, 0, 12], [1, 1, 1]]",
  '\ufeff[\r\n ["3", "-", "12"],\r\n [true, 1.0, "1"]\r\n]',
  '{ "speed": 4, "size": [3, 2], "level": { "bricks": [[3, null, 12], [1, 1, 1]] } }',
  tmx(xmlLayer()),
  tmx(
    `<!-- ${xmlLayer()} -->${xmlLayer('name="Old" visible="0"')}<group>${
      xmlLayer("name='A' width='3' height='2'")
    }</group>`,
  ),
  tmx(xmlLayer('name="Empty"', [0, 0, 0, 0, 0, 0]) + xmlLayer('name="Flipped"', [0x80000003, ...TILES.slice(1)])),
  tiledJson([jsonLayer(), { type: "objectgroup", objects: [] }]),
  tiledJson([{ type: "group", visible: false, layers: [jsonLayer()] }, { type: "group", layers: [jsonLayer()] }]),
];

Deno.test("a grid is the same as JSON or as a Tiled map, however that was saved", () => {
  for (const sample of SAMPLES) assertReads(sample, SKETCH);
});

Deno.test("JSON rows may be packed texts, and the object may name the level", () => {
  assertReads('["1#1", "*-C"]', "1 # 1 / * - C");
  assert.equal(clean('{ "name": "Two\\n words", "rows": ["11"] }')[0].name, "Two words");
});

Deno.test("a fault in a JSON grid or a map points at its value", () => {
  assert.deepEqual(faults('{"a": 1, "grid": [\n [1, 1],\n [1, -1],\n [1]\n]}'), [
    "3:6 unknown-symbol",
    "4:3 ragged-row",
  ]);
  assert.deepEqual(faults(tmx(xmlLayer("", [1, 1, 1, 1, 1234, 1]))), ["6:9 unknown-symbol"]);
});

Deno.test("of several painted layers, the one named for bricks is read, with a warning", () => {
  const { levels, diagnostics } = parseLevels(
    tiledJson([jsonLayer({ data: [9, 9, 9, 9, 9, 9] }), jsonLayer({ name: "Blocks" })]),
  );
  assert.deepEqual([levels, diagnostics.map(({ rule }) => rule)], [clean(SAMPLES[0]), ["skipped-layer"]]);
});

Deno.test("what could mean two things, or cannot be read, is one error that names the cause", () => {
  const cases = [
    ['{ "hits": [[1]], "colors": [[2]] }', /several grids, such as "hits" and "colors"/],
    ["[[[1]], [[2]]]", /several grids/],
    ["[[1, 2],", /damaged or cut short/],
    ["[1, 2, 3]", /no array of rows/],
    [JSON.stringify([new Array(101).fill(1)]), /more than 100 columns/],
    [JSON.stringify(new Array(101).fill([1])), /more than 100 rows/],
    ["[".repeat(1e5) + "]".repeat(1e5), /no array of rows/],
    [tmx(xmlLayer('name="A"') + xmlLayer('name="B"')), /"A", "B" could be the bricks/],
    [
      tmx('<layer name="A"><data encoding="base64" compression="zlib">eJw=</data></layer>'),
      /base64.*Tile Layer Format to CSV/,
    ],
    [tmx('<layer name="A"><data><tile gid="1"/></data></layer>'), /XML.*Tile Layer Format to CSV/],
    [tiledJson([jsonLayer({ data: "AQAAAA==" })]), /base64.*Tile Layer Format to CSV/],
    [tmx(xmlLayer(), 'infinite="1"'), /infinite/],
    [tiledJson([jsonLayer()], { orientation: "hexagonal" }), /hexagonal/],
    [tmx(xmlLayer("", [1, 1])), /2 tiles.*3 × 2/],
    [tmx(""), /no visible layer/],
  ];
  for (const [text, cause] of cases) {
    const { levels, diagnostics: [{ severity, message, hint }, ...others] } = parseLevels(text);
    assert.deepEqual([levels, severity, others], [[], "error", []]);
    assert.match(`${message} ${hint}`, cause);
  }
});

Deno.test("no mutation of a sample throws, and what is read from it can be written", async () => {
  const others = ["800 600\n2 4 40\nlevel 1\n 11\n2222\nlevel 2\n3,3,\n4,4,\n"];
  await fc.assert(fc.property(fc.oneof(...[...SAMPLES, ...others].map(mutatedBytes)), assertHandled), {
    seed: 12,
    numRuns: 6000,
  });
  const shapes = fc.oneof(
    fc.jsonValue(),
    fc.record({
      type: fc.constant("map"),
      layers: fc.array(fc.record({ data: fc.jsonValue(), width: fc.jsonValue(), height: fc.jsonValue() })),
    }),
  );
  await fc.assert(fc.property(shapes, (value) => assertHandled(JSON.stringify(value))), { seed: 12, numRuns: 2000 });
});

Deno.test("any grid of numbers reads the same from each format, and survives formatLevels", async () => {
  const grids = fc.integer({ min: 1, max: 12 }).chain((width) =>
    fc.array(fc.array(fc.oneof(fc.nat(3), fc.nat(999)), { minLength: width, maxLength: width }), { minLength: 1 })
  ).filter((rows) => rows.flat().some(Boolean));
  const property = fc.property(grids, (rows) => {
    const [width, height, data] = [rows[0].length, rows.length, rows.flat()];
    const cells = rows.map((row) => row.map((toughness) => toughness ? { kind: "plain", toughness } : null));
    const files = [
      JSON.stringify({ rows }),
      tiledJson([jsonLayer({ width, height, data })]),
      tmx(xmlLayer(`width="${width}" height="${height}"`, data)),
    ];
    for (const levels of files.map(clean)) {
      assert.deepEqual(levels.map((level) => level.cells), [cells]);
      assert.deepEqual(clean(formatLevels(levels)), levels);
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 300 });
});
