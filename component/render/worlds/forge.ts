// A foundry: gears and chains in the smoke, and molten metal that pours behind the furnaces.
import type { Scenery } from "../look.ts";
import { disc, line, outline, type Pen, polygon, slab, TAU, trace } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { fillFar, paintHalo, paintSky } from "./brushes.ts";
import { paintShape } from "./land.ts";

function paintGear(pen: Pen, theme: Theme, x: number, y: number, radius: number, shade: number): void {
  const corners = 4 * Math.round(radius * 0.7);
  trace(
    pen,
    Array.from({ length: corners }, (_, corner) => {
      const [angle, reach] = [corner / corners * TAU, radius - (corner % 4 < 2 ? 0 : 2.6)];
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    }).flat(),
  );
  for (let hole = 0; hole < 5; hole++) {
    const [holeX, holeY] = [x + Math.cos(hole * TAU / 5) * radius * 0.45, y + Math.sin(hole * TAU / 5) * radius * 0.45];
    pen.moveTo(holeX, holeY);
    pen.arc(holeX, holeY, radius * 0.18, TAU, 0, true);
  }
  fillFar(pen, theme, shade);
}

function paintChain(pen: Pen, theme: Theme, x: number, length: number): void {
  pen.globalAlpha = 0.55;
  for (let y = 0; y < length; y += 3) {
    disc(pen, "#0000", x, y, y % 6 ? 0.2 : 1, 1.9);
    outline(pen, theme.horizon, 0.45);
  }
}

function paintFurnace(pen: Pen, theme: Theme, x: number, top: number, width: number): void {
  paintShape(
    pen,
    theme,
    0.78,
    x,
    100,
    x,
    top + 4,
    x + 2,
    top,
    x + 3,
    top,
    x + 3.5,
    top - 11,
    x + 6,
    top - 11,
    x + 6.5,
    top,
    x + width - 2,
    top,
    x + width,
    top + 4,
    x + width,
    100,
  );
  pen.globalAlpha = 0.45;
  for (let vent = x + 3; vent < x + width - 3; vent += 2.6) slab(pen, theme.glow, vent, top + 5, 1.2, 3.6, 0.6);
}

export const paintForge: Scenery = (pen, theme, chance) => {
  paintSky(pen, 18, 92, theme.background, theme.horizon);
  for (const [x, y, radius, shade] of [[8, 46, 23, 0.7], [38, 64, 13, 0.62], [94, 22, 19, 0.76]]) {
    paintGear(pen, theme, x, y, radius, shade);
  }
  for (const [x, length] of [[52, 44], [68, 56]]) paintChain(pen, theme, x, length);
  paintHalo(pen, theme.glow, 63, 86, 28, 0.4);
  pen.globalAlpha = 0.45;
  polygon(pen, theme.glow, 63, 63, 65, 64, 64, 90, 61.5, 90);
  paintShape(pen, theme, 0.8, 62.5, 62, 68, 55, 77, 60, 75, 67, 69, 68);
  for (const [x, top, width] of [[-3, 76, 20], [20, 81, 16], [80, 73, 23]]) paintFurnace(pen, theme, x, top, width);
  paintShape(pen, theme, 0.94, -5, 105, -5, 89.5, 105, 89.5, 105, 105);
  pen.globalAlpha = 0.4;
  for (let ember = 0; ember < 34; ember++) {
    const [x, y] = [63 + (chance() - chance()) * 40, 88 - chance() ** 2 * 44];
    line(pen, theme.glow, 0.16, x, y, x + 0.3, y - 0.8);
  }
};
