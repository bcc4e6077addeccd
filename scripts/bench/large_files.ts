// The dearest level files that are within the limits.
import { join } from "node:path";
import { MAX_FILE_BYTES, MAX_LEVELS } from "../../core/levels/level.ts";
import { createRandom, pick } from "../../core/math/random.ts";
import { markdownTable } from "../markdown_table.ts";
import { peakMegabytes, spawnMeasured } from "./command.ts";

const random = createRandom(1);

function grid(side: number, symbolAt: (row: number, column: number) => string, rows = side): string {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: side }, (_, at) => symbolAt(row, at)).join(""))
    .join("\n");
}

function anyOf(symbols: string, side = 100, rows = side): string {
  return grid(side, () => pick(random, [...symbols]), rows);
}

/** As many levels as fit. */
function fileOf(level: () => string, most = MAX_LEVELS): string {
  let text = "";
  for (let next = "", levels = -1; text.length + next.length <= MAX_FILE_BYTES && levels < most; levels++) {
    text += next;
    next = `name: ${levels}\n${level()}\n`;
  }
  return text;
}

const FILES: Readonly<Record<string, () => string>> = {
  "100 × 100, every kind of brick": () => fileOf(() => anyOf("--1123#=*?~+%CP")),
  "100 × 100 with drops": () => fileOf(() => `${anyOf("123#")}\ndrops:\n${anyOf("123456789ABC")}`),
  "100 × 100, charges that open one by one": () =>
    fileOf(() => grid(100, (row, at) => row % 2 === 0 && at % 2 === 0 ? "*" : "#")),
  "ragged, padded to five million cells": () => fileOf(() => `${anyOf("12#", 100, 1)}\n${anyOf("12#", 2, 99)}`, 500),
  "5,000 levels of 100 × 8": () => fileOf(() => anyOf("-12#*", 100, 8)),
  "5,000 levels of 7 × 100": () => fileOf(() => anyOf("-12#*", 7, 100)),
  "100 × 100, fifty unknown symbols": () =>
    fileOf(() => anyOf("1".repeat(60) + "!$&()<>@[]^_{|}abefghijkmnoqtuvwxyzABEFGHIJKMNOQTUVWXYZ")),
  "5,000 levels, most lines blank": () => fileOf(() => `1#${"\n".repeat(820)}`),
  "5,000 LBreakout levels": () =>
    Array.from(
      { length: MAX_LEVELS },
      () => `Level:\n\n\nBricks:\n${anyOf(".abE#*Z", 14, 18)}\nBonus:\n${anyOf(".+f~", 14, 18)}\n`,
    ).join(""),
  "one JSON grid, far too large": () => JSON.stringify(new Array(1400).fill(new Array(1400).fill(1))),
};

const COMMANDS = [["lint"], ["show"], ["show", "--format", "json"], ["show", "--format", "svg"]];

export async function benchLargeFiles(): Promise<void> {
  const folder = await Deno.makeTempDir();
  const rows: string[][] = [];
  try {
    for (const [name, make] of Object.entries(FILES)) {
      await Deno.writeTextFile(join(folder, "large"), make());
      const row = [name];
      for (const command of COMMANDS) {
        const start = performance.now();
        const megabytes = await peakMegabytes(spawnMeasured([...command, "large"], folder, "null"));
        row.push(`${((performance.now() - start) / 1000).toFixed(1)} s, ${megabytes} MB`);
      }
      rows.push(row);
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
  console.log(markdownTable(["a file of up to 4 MB", "lint", "show", "as JSON", "as SVG"], rows));
}
