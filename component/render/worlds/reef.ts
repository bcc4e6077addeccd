// Under the sea: shafts of light, a passing whale, kelp and coral.
import type { Scenery } from "../look.ts";
import { disc, line, outline, type Pen, polygon } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { paintSky } from "./brushes.ts";
import { paintHills, paintShape } from "./land.ts";

function paintWhale(pen: Pen, theme: Theme): void {
  pen.globalAlpha = 0.42;
  pen.fillStyle = theme.background;
  pen.fill(new Path2D("M30 62c4-8 26-8 40-1q5 1 8-5l1 6 6 2q-6 3-12 1c-8 3-14 5-22 5l3 6q-7-1-9-6c-9 0-17-2-15-8z"));
}

function paintCoral(
  pen: Pen,
  color: string,
  chance: () => number,
  x: number,
  y: number,
  angle: number,
  length: number,
): void {
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  line(pen, color, length / 4, x, y, endX, endY);
  if (length < 1.8) return;
  for (const way of [-1, 1]) {
    paintCoral(pen, color, chance, endX, endY, angle + way * (0.25 + chance() * 0.4), length * 0.72);
  }
}

function paintKelp(pen: Pen, theme: Theme, x: number, height: number): void {
  const edge = (side: number): number[][] =>
    Array.from({ length: 21 }, (_, step) => [
      x + Math.sin(step / 2.2 + x) * 1.6 + side * Math.sin(step / 20 * Math.PI),
      100 - height * step / 20,
    ]);
  paintShape(pen, theme, 0.35, ...edge(-1).flat(), ...edge(1).reverse().flat());
}

export const paintReef: Scenery = (pen, theme, chance) => {
  paintSky(pen, -25, 105, theme.horizon, theme.background);
  pen.globalAlpha = 0.035;
  for (let x = 14; x < 120; x += 17) {
    for (const width of [2, 5, 9]) {
      polygon(pen, theme.onSky, x, -5, x + width / 2, -5, x * 1.3 - 48 + width, 100, x * 1.3 - 48 - width, 100);
    }
  }
  paintWhale(pen, theme);
  paintHills(pen, theme, 86, 3, 1, 0.62);
  for (const [x, height] of [[3, 48], [8, 34], [13, 42], [58, 22], [90, 38], [96, 52]]) {
    paintKelp(pen, theme, x, height);
  }
  pen.globalAlpha = 0.3;
  for (const [x, size] of [[25, 6], [43, 3.6], [76, 6.6]]) paintCoral(pen, theme.glow, chance, x, 95, 0, size);
  paintHills(pen, theme, 94, 1.6, 4, 0.92);
  pen.globalAlpha = 0.12;
  // Rings, and smaller than the ball, so that none is mistaken for it.
  for (let bubble = 0; bubble < 26; bubble++) {
    disc(pen, "#0000", [19, 68, 84][bubble % 3] + chance() * 4, 30 + chance() * 50, 0.2 + chance() * 0.4);
    outline(pen, theme.onSky, 0.14);
  }
};
