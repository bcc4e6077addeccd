// What the worlds' sceneries share. They use only a theme's colours, and stay dim, so that the ball always stands out.
import { FIELD } from "../../../core/engine/field.ts";
import { disc, fade, line, type Pen, slab } from "../pen.ts";
import type { Theme } from "../theme.ts";

export function paintSky(pen: Pen, top: number, bottom: number, ...colors: string[]): void {
  pen.globalAlpha = 1;
  slab(pen, fade(pen, top, bottom, ...colors), -5, -5, 110, 110, 0);
}

/** They thin out towards `depth`. */
export function paintStars(pen: Pen, { onSky }: Theme, chance: () => number, depth: number): void {
  for (let star = 0; star < 130; star++) {
    const [x, y, size] = [chance() * FIELD, chance() * depth, chance() ** 3];
    pen.globalAlpha = (0.15 + size * 0.4) * (1 - 0.8 * y / depth);
    disc(pen, onSky, x, y, 0.1 + size * 0.16);
    if (size > 0.88) line(pen, onSky, 0.08, x - 0.9, y, x + 0.9, y, x, y, x, y - 0.9, x, y + 0.9);
  }
}

/** Discs within discs, since a gradient cannot fade a page's colour without knowing how it is written. */
export function paintHalo(pen: Pen, color: string, x: number, y: number, radius: number, strength: number): void {
  const steps = Math.ceil(radius) + 3;
  pen.globalAlpha = strength / steps;
  for (let step = 1; step <= steps; step++) disc(pen, color, x, y, radius * (step / steps) ** 1.5);
}

/** Fills the last path as a silhouette: with `shade` 0 it is lost in the haze, and with 1 it is near and dark. */
export function fillFar(pen: Pen, theme: Theme, shade: number): void {
  for (const [color, alpha] of [[theme.horizon, 1], [theme.background, shade]] as const) {
    pen.globalAlpha = alpha;
    pen.fillStyle = color;
    pen.fill();
  }
}
