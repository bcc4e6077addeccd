// Dusk over the ridges of a small moon, under a ringed planet.
import { FIELD } from "../../../core/engine/field.ts";
import type { Scenery } from "../look.ts";
import { disc, fade, line, outline, type Pen, TAU } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { fillFar, paintHalo, paintSky, paintStars } from "./brushes.ts";

function paintPlanet(pen: Pen, theme: Theme): void {
  function ring(from: number): void {
    for (const [radius, width] of [[21, 2.2], [24.2, 0.8]]) {
      pen.beginPath();
      pen.ellipse(0, 0, radius, radius / 5, 0, from, from + TAU / 2);
      pen.globalAlpha = 0.16;
      outline(pen, theme.glow, width);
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
    line(pen, theme.glow, width, -14, y, 0, y + 1.2, 14, y);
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
    fillFar(pen, theme, shade);
  }
}

export const paintDusk: Scenery = (pen, theme, chance) => {
  paintSky(pen, 22, 86, theme.background, theme.horizon);
  paintStars(pen, theme, chance, 72);
  paintHalo(pen, theme.glow, 24, 78, 30, 0.3);
  pen.globalAlpha = 0.55;
  disc(pen, theme.glow, 24, 78, 9);
  paintPlanet(pen, theme);
  paintRidges(pen, theme, chance);
};
