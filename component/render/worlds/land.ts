import { type Pen, trace } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { fillFar } from "./brushes.ts";

/** Rolling ground across the field, as a silhouette. */
export function paintHills(pen: Pen, theme: Theme, level: number, height: number, shift: number, shade: number): void {
  pen.beginPath();
  pen.moveTo(-5, 105);
  for (let x = -5; x <= 105; x += 2) {
    pen.lineTo(x, level + height * (Math.sin(x / 13 + shift) + Math.sin(x / 5 + shift) / 4));
  }
  pen.lineTo(105, 105);
  fillFar(pen, theme, shade);
}

/** A silhouette through points given as x, y, x, y… */
export function paintShape(pen: Pen, theme: Theme, shade: number, ...points: number[]): void {
  trace(pen, points);
  fillFar(pen, theme, shade);
}
