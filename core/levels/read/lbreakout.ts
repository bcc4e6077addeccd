// Level sets of LBreakout2 and LBreakoutHD.
import { quote } from "../../text/wording.ts";
import { type Drop, DUD } from "../formats/format.ts";
import { FORMAT_2 } from "../formats/format_2.ts";
import { type Cell, type Latent, makeLevel, MAX_LEVELS } from "../level.ts";
import { type Place, placeIn, type Report } from "./diagnostics.ts";
import { withDrop } from "./drops.ts";
import { type Dialect, type SourcedLevel, tooManyLevels } from "./source.ts";
import type { OuterLegend } from "./symbols.ts";

const COLUMNS = 14;
const ROWS = 18;
const BRICKS_AT = 4;
const BONUSES_AT = BRICKS_AT + ROWS + 1;
const LINES = BONUSES_AT + ROWS;

const COLORS = ["#e5484d", "#f08a34", "#f2d13d", "#56c45a", "#4381f0", "#9a5cf0", "#e86fc4", "#aab2c5"];

const BRICKS = new Map<string, Cell | null>([
  [".", null],
  [" ", null],
  ["E", { kind: "wall", toughness: 0 }],
  ["#", { kind: "armored", toughness: 0 }],
  ["@", { kind: "deflector", toughness: 0 }],
  ["v", { kind: "hidden", toughness: 4 }],
  ["x", { kind: "healing", toughness: 3, hits: 1 }],
  ["y", { kind: "healing", toughness: 3, hits: 2 }],
  ["z", { kind: "healing", toughness: 3 }],
  ["*", { kind: "super", toughness: 1 }],
  ["!", { kind: "growing", toughness: 1 }],
]);
[..."abc"].forEach((symbol, index) => BRICKS.set(symbol, { kind: "plain", toughness: index + 1 }));
[..."defghijk"].forEach((symbol, index) => {
  const cell = { kind: "plain", toughness: 1, color: COLORS[index] };
  BRICKS.set(symbol, cell);
  if (symbol >= "f") BRICKS.set(symbol.toUpperCase(), cell);
});

/** Each of their bonuses, above the drop symbol of ours that stands for it. */
const THEIRS = "012345g+-spbm*><lw?jf&}{cd~W!";
const OURS = "ABCDEFG12673584<+_?JITMNHKPWR";
const BONUS_DROPS = new Map<string, Drop>(
  [...THEIRS].map((symbol, index) => [symbol, FORMAT_2.drops.get(OURS[index])!]),
);

export const LBREAKOUT_DIALECT: Dialect = { empty: ".", drops: "bonuses" };

/** What one file's levels are read with. */
interface Reading {
  readonly texts: readonly string[];
  readonly outer: OuterLegend;
  readonly report: Report;
}

function placeOfLine(texts: readonly string[], index: number): Place {
  return placeIn({ number: index + 1, text: texts[index] });
}

function isMarker(text: string | undefined, marker: string): boolean {
  return text?.trim().toLowerCase() === marker;
}

export function isLBreakout(texts: readonly string[]): boolean {
  const start = texts.findIndex((text) => !/^\s*(version:.*)?$/i.test(text));
  return isMarker(texts[start], "level:") &&
    texts.slice(start, start + LINES).some((text) => isMarker(text, "bricks:"));
}

function readLevel({ texts, outer, report }: Reading, start: number, number: number): SourcedLevel {
  const placeAt = (index: number, column: number): Place => ({ line: index + 1, column: column + 1, length: 1 });
  const latent: Latent[] = [];
  function readCell(row: number, column: number): Cell | null {
    const [brickLine, bonusLine] = [start + BRICKS_AT + row, start + BONUSES_AT + row];
    const symbol = texts[brickLine][column] ?? ".";
    const bonus = texts[bonusLine][column] ?? ".";
    let cell = outer.meanings.has(symbol) ? outer.use(symbol) : BRICKS.get(symbol);
    if (cell === undefined) {
      const message = `unknown symbol ${quote(symbol)} is read as a pink brick`;
      report.add("warning", "unknown-symbol", placeAt(brickLine, column), message, 'write "." or a brick, such as "a"');
      cell = DUD;
    }
    if (bonus === "." || bonus === " ") return cell;
    const drop = BONUS_DROPS.get(bonus);
    if (!drop) {
      const message = `unknown bonus ${quote(bonus)} is left out`;
      report.add("note", "unsupported-bonus", placeAt(bonusLine, column), message, 'write "." or another bonus');
    } else if (cell) return withDrop(cell, drop);
    else latent.push({ row, column, ...drop } as Latent);
    return cell;
  }
  const cells: (Cell | null)[][] = [];
  for (let row = 0; row < ROWS; row++) {
    cells.push([]);
    for (let column = 0; column < COLUMNS; column++) cells[row].push(readCell(row, column));
  }
  const [author, name] = [1, 2].map((offset) => texts[start + offset].replace(/\s+/g, " ").trim());
  return {
    // There, only the bonuses that the author placed ever fall.
    level: makeLevel(cells, { name, author, dropRate: 0, ...latent.length > 0 && { latent } }),
    place: placeOfLine(texts, start),
    number,
    dialect: LBREAKOUT_DIALECT,
    placeOfCell: (row, column) => placeAt(start + BRICKS_AT + row, column),
  };
}

export function readLBreakout(texts: readonly string[], outer: OuterLegend, report: Report): SourcedLevel[] {
  const starts = [...texts.keys()].filter((index) => isMarker(texts[index], "level:"));
  if (starts.length > MAX_LEVELS) return tooManyLevels(report);
  const reading: Reading = { texts, outer, report };
  return starts.flatMap((start, index) => {
    const end = starts[index + 1] ?? texts.length;
    const isWhole = end - start >= LINES && isMarker(texts[start + BRICKS_AT - 1], "bricks:") &&
      isMarker(texts[start + BONUSES_AT - 1], "bonus:");
    if (!isWhole) {
      const hint = `write "Level:", the author, the name, "Bricks:", ${ROWS} rows, "Bonus:" and ${ROWS} rows`;
      const message = `LBreakout level ${index + 1} has lines missing or out of place`;
      report.add("error", "bad-lbreakout", placeOfLine(texts, start), message, hint);
      return [];
    }
    const extra = texts.slice(start + LINES, end).findIndex((text) => text.trim() !== "");
    if (extra >= 0) {
      const message = "lines after a level's bonuses are skipped";
      const place = placeOfLine(texts, start + LINES + extra);
      report.add("warning", "skipped-line", place, message, 'delete them, or add "Level:"');
    }
    return [readLevel(reading, start, index + 1)];
  });
}
