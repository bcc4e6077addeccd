// Levels drawn for a terminal.
import type { Cell, Level } from "../../core/levels/level.ts";
import { harmless } from "../../core/text/harmless.ts";
import { hasColor, paint } from "../terminal.ts";
import { captionOf, channelsOf, factsOf, labelOf, needsLightInk, perCell } from "./level_looks.ts";

function terminalCell(cell: Cell | null, width: number): string {
  const label = cell ? labelOf(cell) : ".";
  const text = label.padStart((width + label.length + 1) >> 1).padEnd(width);
  if (!cell || !hasColor) return paint("dim", text);
  return `\x1b[48;2;${channelsOf(cell).join(";")}m\x1b[${needsLightInk(cell) ? 97 : 30}m${text}\x1b[0m`;
}

export function* terminalPictures(levels: readonly Level[]): Generator<string> {
  const labelLength = perCell((cell) => cell ? labelOf(cell).length : 1);
  for (const [index, level] of levels.entries()) {
    const longest = Math.max(...level.cells.map((row) => Math.max(...row.map(labelLength))));
    const width = longest > 1 ? longest + 1 : level.columns > 40 ? 1 : level.columns > 26 ? 2 : 3;
    const draw = perCell((cell) => terminalCell(cell, width));
    const heading = `${paint("bold", harmless(captionOf(level, index)))}  ${harmless(factsOf(level))}`;
    yield [heading, ...level.cells.map((row) => row.map(draw).join("").trimEnd()), "", ""].join("\n");
  }
}
