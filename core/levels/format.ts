import { BRICK_TYPES } from "../game/brick_types.ts";
import { type Cell, gameplayKey, type Level } from "./level.ts";
import { brickOf, DROPS } from "./symbols.ts";

/** Letters that mean nothing by themselves, so a legend may have them. */
const FREE_SYMBOLS = "abefghijkmnoqtuvwxyzABEFGHIJKMNOQTUVWXYZ";

function keyOf({ kind, toughness, hits, power, color }: Cell): string {
  return gameplayKey({ kind, toughness, hits, power }) + (color ?? "");
}

function ownSymbol(cell: Cell): string | undefined {
  const symbol = cell.power ?? BRICK_TYPES.find(({ kind }) => kind === cell.kind)?.symbol ?? String(cell.toughness);
  const meaning = brickOf(symbol);
  return meaning && keyOf(meaning) === keyOf(cell) ? symbol : undefined;
}

function meaningOf({ kind, toughness, hits, power, color }: Cell): string {
  const usual = BRICK_TYPES.find((type) => type.kind === kind)?.toughness;
  const base = kind === "plain" ? [toughness] : [power ?? kind, toughness !== usual && `hits=${toughness}`];
  return [...base, hits && `start=${hits}`, color].filter(Boolean).join(" ");
}

function dropSymbol(cell: Cell | null): string {
  if (!cell?.drop) return "-";
  return [...DROPS].find(([, { drop, bonus }]) => drop === cell.drop && bonus === cell.bonus)?.[0] ?? "-";
}

function gridLines(rows: readonly string[][]): string[] {
  const width = rows.reduce((most, row) => row.reduce((widest, symbol) => Math.max(widest, symbol.length), most), 1);
  return rows.map((row) => width === 1 ? row.join("") : row.map((symbol) => symbol.padStart(width)).join(" "));
}

/** One line, and in quotes if the reader would otherwise take some of it for a spreadsheet's doing. */
function textValue(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return /^[",;]|[",;]$/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

function headerLines({ name, author, descent, boss, streak, dropRate }: Level): string[] {
  return [
    `name: ${textValue(name)}`.trim(),
    author && `author: ${textValue(author)}`,
    descent > 0 && `descent: ${descent}s`,
    boss && "boss: yes",
    streak && "streak: yes",
    dropRate !== null && `drop-rate: ${dropRate}%`,
  ].filter((line): line is string => Boolean(line));
}

/** Writes levels as the text of one level file, which `parseLevels` reads back to the same levels. */
export function formatLevels(levels: readonly Level[]): string {
  const legend = new Map<string, string>();
  return levels.map((level) => {
    const lines = headerLines(level);
    function symbolOf(cell: Cell | null): string {
      if (!cell) return "-";
      const own = ownSymbol(cell);
      // A single column has no separator to show that "120" is one cell, so that takes a legend.
      if (own && (own.length === 1 || level.columns > 1)) return own;
      const key = keyOf(cell);
      if (!legend.has(key)) {
        // Past the letters come the 20,000 ideographs: each is one character, and none has another meaning.
        legend.set(
          key,
          FREE_SYMBOLS[legend.size] ?? String.fromCodePoint(legend.size + (legend.size < 20000 ? 0x4e00 : 0x20000)),
        );
        lines.push(`legend: ${legend.get(key)} = ${meaningOf(cell)}`);
      }
      return legend.get(key)!;
    }
    const grid = gridLines(level.cells.map((row) => row.map(symbolOf)));
    const hasDrops = level.cells.some((row) => row.some((cell) => cell?.drop));
    const drops = hasDrops ? ["drops:", ...gridLines(level.cells.map((row) => row.map(dropSymbol)))] : [];
    return [...lines, "", ...grid, ...drops, ""].join("\n");
  }).join("\n");
}
