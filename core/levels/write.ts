import { isBinary } from "../text/decode.ts";
import { brickOf, type Drop, type LevelFormat, symbolOfDrop, symbolOfKind } from "./formats/format.ts";
import { FORMAT_1 } from "./formats/format_1.ts";
import { lowestFormatFor } from "./formats/lookup.ts";
import { type Cell, gameplayKey, type Level, type LevelExtras } from "./level.ts";

/** Letters that mean nothing by themselves, so a legend may have them. */
const FREE_SYMBOLS = "abefghijkmnoqtuvwxyzABEFGHIJKMNOQTUVWXYZ";

function keyOf({ kind, toughness, hits, power, color, pair }: Cell): string {
  return gameplayKey({ kind, toughness, hits, power, pair }) + (color ?? "");
}

function ownSymbol(cell: Cell, format: LevelFormat): string | undefined {
  const symbol = cell.power ?? symbolOfKind(format, cell.kind) ?? String(cell.toughness);
  const meaning = brickOf(format, symbol);
  return meaning && keyOf(meaning) === keyOf(cell) ? symbol : undefined;
}

function meaningOf({ kind, toughness, hits, power, color, pair }: Cell, format: LevelFormat): string {
  const usual = power ? 1 : format.bricks.find((brick) => brick.kind === kind)?.toughness;
  const base = kind === "plain" ? [toughness] : [power ?? kind, toughness !== usual && `hits=${toughness}`];
  return [...base, hits && `start=${hits}`, pair && `pair=${pair}`, color].filter(Boolean).join(" ");
}

function dropLines({ cells, latent = [] }: Level, format: LevelFormat): string[] {
  if (latent.length === 0 && !cells.some((row) => row.some((cell) => cell?.drop))) return [];
  const symbolOf = (pinned: Drop | null): string => (pinned?.drop && symbolOfDrop(format, pinned)) || "-";
  const rows = cells.map((row) => row.map(symbolOf));
  for (const pinned of latent) rows[pinned.row][pinned.column] = symbolOf(pinned);
  return ["drops:", ...gridLines(rows)];
}

function gridLines(rows: readonly string[][]): string[] {
  const width = rows.reduce((most, row) => row.reduce((widest, symbol) => Math.max(widest, symbol.length), most), 1);
  return rows.map((row) => width === 1 ? row.join("") : row.map((symbol) => symbol.padStart(width)).join(" "));
}

/** One line, and in quotes if the reader would otherwise take some of it for a spreadsheet's doing. */
function textValue(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return /^[",;]|[",;]$/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

/** The set's headers carry over, so they are written only where they differ from the level before. */
function headerLines(level: Level, before: LevelExtras): string[] {
  const { name, author, descent, boss, streak, dropRate, theme, hint, speed, drifters, bossKind, title, lives } = level;
  return [
    title !== before.title && `title: ${textValue(title ?? "")}`.trim(),
    lives !== before.lives && `lives: ${lives ?? "no"}`,
    `name: ${textValue(name)}`.trim(),
    author && `author: ${textValue(author)}`,
    descent > 0 && `descent: ${descent}s`,
    boss && `boss: ${bossKind ?? "yes"}`,
    streak && "streak: yes",
    dropRate !== null && `drop-rate: ${dropRate}%`,
    theme && `theme: ${theme}`,
    speed && `speed: ${speed}%`,
    drifters && `drifters: ${drifters}`,
    hint && `hint: ${textValue(hint)}`,
  ].filter((line): line is string => Boolean(line));
}

/** Writes levels as the text of one level file, which `parseLevels` reads back to the same levels. */
export function formatLevels(levels: readonly Level[]): string {
  const legend = new Map<string, string>();
  const format = lowestFormatFor(levels);
  const opening = format === FORMAT_1 ? "" : `format: ${format.version}\n`;
  const text = opening + levels.map((level, index) => {
    const lines = headerLines(level, levels[index - 1] ?? {});
    function symbolOf(cell: Cell | null): string {
      if (!cell) return "-";
      const own = ownSymbol(cell, format);
      // A single column has no separator to show that "120" is one cell, so that takes a legend.
      if (own && (own.length === 1 || level.columns > 1)) return own;
      const key = keyOf(cell);
      if (!legend.has(key)) {
        // Past the letters come the 20,000 ideographs: each is one character, and none has another meaning.
        legend.set(
          key,
          FREE_SYMBOLS[legend.size] ?? String.fromCodePoint(legend.size + (legend.size < 20000 ? 0x4e00 : 0x20000)),
        );
        lines.push(`legend: ${legend.get(key)} = ${meaningOf(cell, format)}`);
      }
      return legend.get(key)!;
    }
    const grid = gridLines(level.cells.map((row) => row.map(symbolOf)));
    return [...lines, "", ...grid, ...dropLines(level, format), ""].join("\n");
  }).join("\n");
  // Control characters in names are kept, unless there are so many that the file would pass for binary data.
  return isBinary(text) ? text.replace(/[^\P{Cc}\n]|\ufffd/gu, " ") : text;
}
