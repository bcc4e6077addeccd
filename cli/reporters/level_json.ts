import type { Level } from "../../core/levels/level.ts";
import { harmlessJson, REPORT_VERSION } from "../terminal.ts";
import { perCell } from "./level_looks.ts";

/** `{ version, levels }`, with a row of cells on a line. */
export function* levelsAsJson(levels: readonly Level[]): Generator<string> {
  yield `{\n  "version": ${REPORT_VERSION},\n  "levels": [`;
  for (const [index, { cells, ...settings }] of levels.entries()) {
    const textOf = perCell((cell) => JSON.stringify(cell));
    const fields = Object.entries(settings).map(([key, value]) =>
      `      "${key}": ${harmlessJson(JSON.stringify(value))},\n`
    );
    const rows = cells.map((row) => `        [${row.map(textOf).join(",")}]`).join(",\n");
    yield `${index > 0 ? "," : ""}\n    {\n${fields.join("")}      "cells": [\n${rows}\n      ]\n    }`;
  }
  yield "\n  ]\n}\n";
}
