// Levels drawn for a terminal, and as an SVG contact sheet.
import { FIELD } from "../../core/engine/field.ts";
import { gridShape, spareRows } from "../../core/engine/wall/wall.ts";
import type { Cell, Level } from "../../core/levels/level.ts";
import { brickCharacter } from "../../core/looks/brick_character.ts";
import { brickColor } from "../../core/looks/brick_color.ts";
import { latestRules } from "../../core/rules/lookup.ts";
import { harmless, hasColor, paint } from "../terminal.ts";
import { escapeXml } from "./markup.ts";

const CARD = { width: 108, height: 86, field: 68, perRow: 4 };

function captionOf({ name }: Level, index: number): string {
  return `${index + 1}. ${name || "Untitled"}`;
}

function factsOf({ columns, rows, author, descent, boss, streak }: Level): string {
  return [
    `${columns} × ${rows}`,
    descent > 0 && `descent ${descent}s`,
    boss && "boss",
    streak && "streak",
    author && `by ${author}`,
  ]
    .filter(Boolean).join(", ");
}

function labelOf(cell: Cell): string {
  return cell.kind === "plain" ? String(cell.hits ?? cell.toughness) : brickCharacter(cell);
}

function channelsOf(cell: Cell): number[] {
  return brickColor(cell, latestRules()).match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
}

/** Whether a brick needs light ink. */
function isDark(cell: Cell): boolean {
  const [red, green, blue] = channelsOf(cell);
  return red * 3 + green * 6 + blue <= 1000;
}

function terminalCell(cell: Cell | null, width: number): string {
  const label = cell ? labelOf(cell) : ".";
  const text = label.padStart((width + label.length + 1) >> 1).padEnd(width);
  if (!cell || !hasColor) return paint("dim", text);
  return `\x1b[48;2;${channelsOf(cell).join(";")}m\x1b[${isDark(cell) ? 97 : 30}m${text}\x1b[0m`;
}

export function terminalPicture(level: Level, index: number): string {
  const longest = level.cells.flat().reduce((most, cell) => Math.max(most, cell ? labelOf(cell).length : 1), 1);
  const width = longest > 1 ? longest + 1 : level.columns > 40 ? 1 : level.columns > 26 ? 2 : 3;
  const rows = level.cells.map((row) => row.map((cell) => terminalCell(cell, width)).join("").trimEnd());
  return [`${paint("bold", harmless(captionOf(level, index)))}  ${harmless(factsOf(level))}`, ...rows, ""].join("\n");
}

function svgBricks(level: Level): string[] {
  const rules = latestRules();
  const { top, cellWidth: width, cellHeight: height } = gridShape(level, rules);
  const short = (value: number): number => Number(value.toFixed(2));
  return level.cells.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      if (!cell) return [];
      const [x, y] = [column * width, top + (spareRows(level, rules) + row) * height];
      const { unseen } = rules.brickTypes[cell.kind];
      const box = `x="${short(x + width * 0.03)}" y="${short(y + height * 0.06)}" ` +
        `width="${short(width * 0.94)}" height="${short(height * 0.88)}"`;
      // A dark brick would vanish into the field without its outline.
      const style = (isDark(cell) ? ' class="dark"' : "") + (unseen ? ' opacity=".45"' : "");
      const brick = `<rect ${box} rx=".5" fill="${brickColor(cell, latestRules())}"${style}/>`;
      if (labelOf(cell) === "1" || Math.min(width, height) < 2.5) return [brick];
      const centre = `x="${short(x + width / 2)}" y="${short(y + height / 2 + 0.9)}"`;
      const ink = isDark(cell) || unseen ? "b light" : "b";
      return [brick, `<text class="${ink}" ${centre}>${escapeXml(labelOf(cell))}</text>`];
    })
  );
}

function svgCard(level: Level, index: number): string {
  const [x, y] = [index % CARD.perRow * CARD.width + 8, Math.floor(index / CARD.perRow) * CARD.height + 8];
  const clip = (text: string, most: number): string =>
    escapeXml([...text].length > most ? [...text].slice(0, most).join("") + "…" : text);
  return [
    // An inner <svg> clips, so a caption of wide letters stays off the next card.
    `<svg x="${x}" y="${y}" width="${FIELD}" height="${CARD.height}">`,
    `<rect width="${FIELD}" height="${CARD.field}" rx="1.5" fill="#1a1740"/>`,
    ...level.boss ? ['<ellipse cx="50" cy="4.5" rx="10" ry="2.6" fill="#b9c2e6"/>'] : [],
    ...svgBricks(level),
    `<text y="${CARD.field + 6}" font-size="4.5" fill="#f4f2ff">${clip(captionOf(level, index), 36)}</text>`,
    `<text y="${CARD.field + 11}" font-size="3.4" fill="#b3aedb">${clip(factsOf(level), 50)}</text>`,
    "</svg>",
  ].join("\n");
}

export function contactSheet(levels: readonly Level[]): string {
  const width = Math.min(levels.length, CARD.perRow) * CARD.width + 8;
  const height = Math.ceil(levels.length / CARD.perRow) * CARD.height + 8;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width * 3}" height="${
      height * 3
    }" font-family="sans-serif">`,
    "<style>.b{font-size:2.6px;font-weight:700;text-anchor:middle;fill:#14112e}",
    ".light{fill:#f4f2ff}.dark{stroke:#b3aedb;stroke-width:.15}</style>",
    `<rect width="${width}" height="${height}" fill="#0c0a20"/>`,
    ...levels.map(svgCard),
    "</svg>",
  ].join("\n");
}
