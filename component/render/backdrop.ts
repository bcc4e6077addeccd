// The scenery: dusk over the ridges of a small moon, under a ringed planet. It is drawn, so it takes any theme.
import { FIELD } from "../../core/engine/field.ts";
import { createRandom, nextFraction } from "../../core/math/random.ts";
import { disc, fade, line, outline, type Pen, slab, TAU } from "./pen.ts";
import type { Theme } from "./theme.ts";

function paintPlanet(pen: Pen, theme: Theme): void {
  function ring(from: number): void {
    for (const [radius, width] of [[21, 2.2], [24.2, 0.8]]) {
      pen.beginPath();
      pen.ellipse(0, 0, radius, radius / 5, 0, from, from + TAU / 2);
      pen.globalAlpha = 0.16;
      outline(pen, theme.accent, width);
    }
  }
  pen.save();
  pen.lineCap = "butt";
  pen.translate(72, 60);
  pen.rotate(-0.32);
  ring(TAU / 2);
  pen.globalAlpha = 1;
  disc(pen, fade(pen, -18, 13, theme.horizon, theme.background), 0, 0, 13);
  pen.save();
  pen.clip();
  pen.globalAlpha = 0.09;
  for (const [y, width] of [[-10, 2.4], [-6, 1], [-3, 1.8], [4, 1.2]]) {
    line(pen, theme.accent, width, -14, y, 0, y + 1.2, 14, y);
  }
  pen.restore();
  ring(0);
  pen.restore();
}

function paintRidges(pen: Pen, theme: Theme, chance: () => number): void {
  for (const [base, height, shade] of [[83, 11, 0.35], [89, 8, 0.6], [95, 5, 0.92]]) {
    pen.beginPath();
    pen.moveTo(-5, 105);
    for (let x = -4, isPeak = true; x < FIELD + 12; x += 3 + chance() * 8, isPeak = !isPeak) {
      pen.lineTo(x, base - height * (isPeak ? 0.45 + chance() * 0.55 : chance() * 0.4));
    }
    pen.lineTo(105, 105);
    for (const [color, alpha] of [[theme.horizon, 1], [theme.background, shade]] as const) {
      pen.globalAlpha = alpha;
      pen.fillStyle = color;
      pen.fill();
    }
  }
}

/** `pen` is set to field units. The walls lie just outside the field. */
export function paintBackdrop(pen: Pen, theme: Theme): void {
  const random = createRandom(11);
  const chance = (): number => nextFraction(random);
  slab(pen, fade(pen, 22, 86, theme.background, theme.horizon), -5, -5, 110, 110, 0);
  for (let star = 0; star < 130; star++) {
    const [x, y, size] = [chance() * FIELD, chance() * 72, chance() ** 3];
    pen.globalAlpha = (0.15 + size * 0.4) * (1 - y / 90);
    disc(pen, theme.onSky, x, y, 0.1 + size * 0.16);
    if (size > 0.88) line(pen, theme.onSky, 0.08, x - 0.9, y, x + 0.9, y, x, y, x, y - 0.9, x, y + 0.9);
  }
  pen.globalAlpha = 0.55;
  pen.shadowColor = theme.accent;
  pen.shadowBlur = pen.canvas.width / 6;
  disc(pen, theme.accent, 24, 78, 9);
  pen.shadowBlur = 0;
  paintPlanet(pen, theme);
  paintRidges(pen, theme, chance);

  pen.globalAlpha = 1;
  pen.shadowColor = theme.wall;
  pen.shadowBlur = pen.canvas.width / 40;
  line(pen, theme.wall, 1.2, -0.6, 99.2, -0.6, -0.6, 100.6, -0.6, 100.6, 99.2);
  pen.shadowColor = theme.danger;
  pen.fillStyle = theme.danger;
  pen.beginPath();
  for (let x = 0; x <= FIELD; x += 1.25) pen.lineTo(x, x % 2.5 ? 99.4 : 101.3);
  pen.fill();
}
