import type { Instant, Look } from "../look.ts";
import { disc, INK, outline, type Pen, stamp, TAU } from "../pen.ts";
import type { Picture } from "../picture.ts";

const OTHER_COLORS = ["#ff9a3d", "#7df0b4", "#ff7fd4"];
/** More than this are drawn still and plain. */
const MOST_SPINNING = 24;

/** With no `time`, it has no swirls. */
export function paintPortal(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  across: number,
  down: number,
  time?: number,
): void {
  disc(pen, INK, x, y, across, down);
  outline(pen, color, down / 5);
  if (time === undefined) return;
  for (const [share, spin] of [[0.66, 2], [1.25, -1.2]]) {
    for (const from of [time * spin, time * spin + TAU / 2]) {
      pen.beginPath();
      pen.ellipse(x, y, across * share, down * share, 0, from, from + 1.7);
      outline(pen, color, down / 10);
    }
  }
}

/** A pair shares a colour, and a letter where there are several pairs. */
export function paintPortals(
  pen: Pen,
  { portals, grid }: Pick<Picture, "portals" | "grid">,
  { theme }: Look,
  { time }: Instant,
): void {
  const [across, down] = [grid.cellWidth * 0.55, grid.cellHeight * 0.62];
  const colors = [theme["brick-portal"], ...OTHER_COLORS];
  const isFew = portals.length <= MOST_SPINNING;
  for (const { x, y, pair } of portals) {
    const color = colors[pair % colors.length];
    paintPortal(pen, color, x, y, across, down, isFew ? time : undefined);
    if (isFew && portals.at(-1)!.pair > 0) stamp(pen, String.fromCharCode(65 + pair), color, x, y, down);
  }
}
