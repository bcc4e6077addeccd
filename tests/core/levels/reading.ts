// Short ways to say what a level file should be read as.
import assert from "node:assert/strict";
import { createLinter } from "../../../core/levels/lint/linter.ts";
import { parseLevels, readLevelFile } from "../../../core/levels/read/parse.ts";
import { formatLevels } from "../../../mod.ts";

const SYMBOLS = { unbreakable: "#", wall: "=", super: "*", rainbow: "?", hidden: "~", healing: "+", growing: "%" };

function symbolOf(cell) {
  if (!cell) return "-";
  return cell.kind === "plain" ? cell.toughness : cell.kind === "dud" ? "pink" : cell.power ?? SYMBOLS[cell.kind];
}

/** A level as "1 2 / - C". */
export function sketch(level) {
  return level.cells.map((row) => row.map(symbolOf).join(" ")).join(" / ");
}

/** Each diagnostic as "LINE:COLUMN rule". */
export function faults(source) {
  return parseLevels(source).diagnostics.map(({ line, column, rule }) => `${line}:${column} ${rule}`);
}

export function assertReads(source, sketches, expectedFaults = []) {
  assert.deepEqual(
    { levels: parseLevels(source).levels.map(sketch), faults: faults(source) },
    { levels: [sketches].flat(), faults: expectedFaults },
  );
}

/** The levels of a file that must give no diagnostic. */
export function clean(source) {
  const { levels, diagnostics } = parseLevels(source);
  assert.deepEqual(diagnostics, []);
  return levels;
}

/** One level of an LBreakout set. Rows left out are empty. */
export function lbreakoutLevel({ author = "Ann", name = "One", bricks = ["a"], bonuses = [] } = {}) {
  const grid = (rows) => Array.from({ length: 18 }, (_, row) => (rows[row] ?? "").padEnd(14, "."));
  return ["Level:", author, name, "Bricks:", ...grid(bricks), "Bonus:", ...grid(bonuses), ""].join("\n");
}

/** Reading and linting end with levels or an error, and every diagnostic points into the file. */
export function assertHandled(source) {
  const file = readLevelFile(source);
  createLinter()(file, "file");
  const { diagnostics } = file.report;
  assert.ok(file.levels.length > 0 || diagnostics.some(({ severity }) => severity === "error"));
  for (const { line, column, message, hint } of diagnostics) {
    assert.ok(line >= 1 && line <= Math.max(1, file.lines.length));
    assert.ok(column >= 1 && column <= [...file.lines[line - 1] ?? ""].length + 1);
    assert.ok(message && hint);
  }
  const grids = file.levels.map(({ level }) => level.cells);
  if (grids.length === 0) return;
  assert.deepEqual(parseLevels(formatLevels(file.levels.map(({ level }) => level))).levels.map((l) => l.cells), grids);
}
