// Adding, removing and ordering the levels of a file. Each keeps its own lines, and the legend follows its users.
import { splitLines } from "../../text/decode.ts";
import { brickOf, DUD } from "../formats/format.ts";
import type { Cell, Level } from "../level.ts";
import type { Line } from "../read/diagnostics.ts";
import { asHeader } from "../read/headers.ts";
import type { Layout } from "../read/source.ts";
import { meaningOf } from "../spelling.ts";
import { formatLevels } from "../write.ts";
import { layoutsOf, levelsOfText, type LevelText, readLevelText, startsOfLevels } from "./level_text.ts";
import { newlineOf } from "./patch.ts";
import { isSameCell, isSameSet } from "./sameness.ts";
import { usesOfLegend } from "./vocabulary.ts";

/** A level of the file by its index, or a new one that needs no legend. */
export type Slot = number | Level;

/** These hold for the whole set, so they stay at its top. */
function setHeadersOf(layouts: readonly Layout[]): Line[] {
  return layouts.flatMap(({ headers }, index) =>
    headers.filter(({ key }) => key === "format" || (index === 0 && (key === "title" || key === "lives")))
  ).map(({ line }) => line);
}

function arrangedLines(file: LevelText, layouts: readonly Layout[], order: readonly Slot[]): string[] {
  const { lines } = file;
  const { format, definitions } = layouts[0].symbols;
  const definedAt = new Map(definitions.map((definition) => [definition.line.number, definition]));
  const [starts, needs] = [startsOfLevels(file), usesOfLegend(layouts)];
  const setHeaders = setHeadersOf(layouts).map(({ number }) => number);
  const legend = new Map<string, Cell | null>();
  const means = (symbol: string, cell: Cell | null): boolean =>
    legend.has(symbol) && isSameCell(legend.get(symbol)!, cell);

  function lackingLines(index: number): string[] {
    return [...needs[index]].flatMap(([symbol, definition]) => {
      const cell = definition ? definition.cell : brickOf(format, symbol);
      if (means(symbol, cell ?? null) || (!definition && !legend.has(symbol))) return [];
      legend.set(symbol, cell === undefined ? DUD : cell);
      return definition
        ? lines[definition.line.number - 1]
        : `legend: ${symbol} = ${meaningOf(legend.get(symbol)!, format)}`;
    });
  }

  function linesOf(index: number, place: number): string[] {
    const { headers, rows } = layouts[index];
    const isInPlace = index === 0 && place === 0;
    const [first, last] = [
      (headers[0] ?? rows[0]).line.number - 1,
      headers.at(-1)?.line.number ?? rows[0].line.number - 1,
    ];
    const own = lines.slice(first, last).filter((_, at) => {
      if (setHeaders.includes(first + at + 1)) return isInPlace;
      const definition = definedAt.get(first + at + 1);
      return !definition ||
        (!means(definition.symbol, definition.cell) && legend.set(definition.symbol, definition.cell));
    });
    const taken = place === 0 ? setHeaders.filter((number) => !isInPlace || number > last) : [];
    const head = [...taken.map((number) => lines[number - 1]), ...own, ...lackingLines(index)];
    if (place > 0 && !head.some((text) => asHeader({ number: 0, text }))) head.push("name:");
    const rest = lines.slice(last, starts[index + 1]);
    while (rest.at(-1)?.trim() === "") rest.pop();
    return [...lines.slice(starts[index], first), ...head, ...rest];
  }

  function newLines({ title: _title, lives: _lives, ...level }: Level, place: number): string[] {
    const own = splitLines(formatLevels([level]).trimEnd());
    return place === 0 ? [...setHeaders.map((number) => lines[number - 1]), ...own] : own;
  }

  const blocks = order.map((slot, place) => typeof slot === "number" ? linesOf(slot, place) : newLines(slot, place));
  return [...lines.slice(0, starts[0]), ...blocks.flatMap((block) => [...block, ""])];
}

/** `undefined` where the result would not read back right, as in another game's format. */
export function arrangeLevels(file: LevelText, order: readonly Slot[]): LevelText | undefined {
  const layouts = layoutsOf(file);
  if (!layouts) return;
  const levels = levelsOfText(file);
  const [{ title, lives }] = levels;
  const expected = order.map((slot) => ({ ...typeof slot === "number" ? levels[slot] : slot, title, lives }));
  const result = readLevelText(arrangedLines(file, layouts, order).join(newlineOf(file.text)));
  return isSameSet(levelsOfText(result), expected) ? result : undefined;
}
