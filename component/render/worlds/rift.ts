// The edge of space: a black hole, above a floor of lines that runs towards it.
import type { Scenery } from "../look.ts";
import { disc, line, outline, type Pen, slab, TAU } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { paintHalo, paintSky, paintStars } from "./brushes.ts";

const [HOLE_X, HOLE_Y] = [50, 62];

/** The far half of the disc goes behind the hole, and the near half in front. */
function paintDisc(pen: Pen, theme: Theme, from: number): void {
  for (let radius = 12; radius < 40; radius += 1.4) {
    pen.globalAlpha = 0.3 * (1 - radius / 41);
    pen.beginPath();
    pen.ellipse(HOLE_X, HOLE_Y, radius, radius / 5.5, -0.2, from, from + TAU / 2);
    outline(pen, radius < 24 ? theme.glow : theme.wall, 0.6);
  }
}

function paintFloor(pen: Pen, theme: Theme): void {
  pen.globalAlpha = 0.8;
  slab(pen, theme.background, -5, 80, 110, 25, 0);
  pen.globalAlpha = 0.2;
  for (let x = -12; x <= 12; x++) line(pen, theme.wall, 0.15, 50 + x * 4.4, 80, 50 + x * 15, 104);
  for (let row = 0; row < 7; row++) line(pen, theme.wall, 0.15, -5, 80 + row * row / 2, 105, 80 + row * row / 2);
}

export const paintRift: Scenery = (pen, theme, chance) => {
  paintSky(pen, 40, 100, theme.background, theme.horizon);
  for (let cloud = 0; cloud < 9; cloud++) {
    paintHalo(pen, theme.horizon, cloud * 12, 44 - cloud * 4 + chance() * 16, 24, 0.4);
  }
  paintStars(pen, theme, chance, 82);
  paintHalo(pen, theme.glow, HOLE_X, HOLE_Y, 22, 0.5);
  paintDisc(pen, theme, TAU / 2);
  pen.globalAlpha = 1;
  disc(pen, theme.background, HOLE_X, HOLE_Y, 9);
  pen.globalAlpha = 0.45;
  outline(pen, theme.glow, 0.4);
  paintDisc(pen, theme, 0);
  paintFloor(pen, theme);
};
