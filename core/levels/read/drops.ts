// The second grid of a level, which pins capsules to its bricks.
import { count, quote } from "../../text/wording.ts";
import { brickOf, type Drop, type LevelFormat } from "../formats/format.ts";
import { laterFormatHint } from "../formats/lookup.ts";
import { type Cell, type Latent, withoutDrop } from "../level.ts";
import { placeOfCell, type Row, type Separator } from "./cells.ts";
import { type LazyPlace, type Line, placeIn, type Report } from "./diagnostics.ts";
import { settleBlankLines, settleWidth, withoutBlankEnds } from "./guesses.ts";
import type { Section } from "./sections.ts";
import { fitsLimits, type GridCells, toRows } from "./text_grid.ts";

const pinned = new WeakMap<Cell, Map<Drop, Cell>>();

/** The same object for the same pair, which keeps a file of millions of cells small. */
export function withDrop(cell: Cell, drop: Drop): Cell {
  const known = pinned.get(cell) ?? pinned.set(cell, new Map()).get(cell)!;
  return known.get(drop) ?? known.set(drop, { ...withoutDrop(cell), ...drop }).get(drop)!;
}

/** `separator` is that of the bricks. */
export function dropRows(grid: readonly Line[], separator: Separator, report: Report): Row[] {
  // Drops are too sparse for their own tabs to be told from indentation.
  const hasTabs = separator === "\t" && grid.some(({ text }) => text.includes("\t"));
  return settleBlankLines(withoutBlankEnds(toRows(grid, hasTabs ? separator : undefined)), report);
}

/** Returns the capsules that are pinned to empty cells. */
export function pinDrops(
  { header, grid }: NonNullable<Section["drops"]>,
  cells: GridCells,
  separator: Separator,
  format: LevelFormat,
  report: Report,
): Latent[] {
  const latent: Latent[] = [];
  const rows = dropRows(grid, separator, report);
  if (!fitsLimits(rows, report)) return latent;
  const width = Math.max(0, ...rows.map((row) => row.symbols.length));
  if (rows.length !== cells.length || width !== cells[0].length) {
    const message = `the drops are ${width} × ${rows.length} but the bricks ${cells[0].length} × ${cells.length}`;
    const hint = `write ${count(cells.length, "row")} of ${
      count(cells[0].length, "cell")
    }; they line up from the top left`;
    report.add("warning", "drops-shape", placeIn(header), message, hint);
  } else settleWidth(rows, report);
  rows.forEach((row, down) =>
    row.symbols.forEach((symbol, across) => {
      if (symbol.trim() === "" || brickOf(format, symbol) === null) return;
      const place: LazyPlace = [row.line.number, () => placeOfCell(row, across)];
      const drop = format.drops.get(symbol.toUpperCase());
      const cell = cells[down]?.[across];
      if (!drop) {
        const hint = (): string =>
          laterFormatHint(format, (later) => later.drops.has(symbol.toUpperCase())) ??
            `use "-" or one of ${[...format.drops.keys()].join(" ")}`;
        report.add("warning", "unknown-drop", place, `unknown drop ${quote(symbol)} is ignored`, hint);
      } else if (cell) cells[down][across] = withDrop(cell, drop);
      else if (cell === null && format.hasExtras) latent.push({ row: down, column: across, ...drop } as Latent);
      else {
        const hint = 'move it onto a brick, or write "-"';
        report.add("warning", "drop-on-empty", place, "a drop on an empty cell is ignored", hint);
      }
    })
  );
  return latent;
}
