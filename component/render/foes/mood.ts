import { disc, INK, line, outline, type Pen } from "../pen.ts";

/** All that a boss's portrait depends on. It is drawn hanging from the origin. */
export interface Mood {
  /** Where it looks, from -1, left, to 1. */
  readonly gaze: number;
  /** From 0 to 1. */
  readonly anger: number;
  readonly isHurt: boolean;
  readonly healthShare: number;
  readonly phase: number;
  readonly time: number;
}

export function paintEye(
  pen: Pen,
  { gaze, anger, isHurt }: Mood,
  x: number,
  y: number,
  radius: number,
  iris: string,
): void {
  if (isHurt) {
    return line(pen, INK, radius / 3, x - radius, y - radius / 2, x, y + radius / 4, x + radius, y - radius / 2);
  }
  disc(pen, "#fff", x, y, radius);
  outline(pen, INK, 0.2);
  disc(pen, iris, x + gaze * radius / 3, y + radius / 5, radius * 0.62);
  disc(pen, INK, x + gaze * radius / 3, y + radius / 5, radius * 0.34);
  const slant = Math.sign(x) * anger * radius / 2;
  if (x !== 0) line(pen, INK, radius / 3, x - radius, y - radius * 0.8 + slant, x + radius, y - radius * 0.8 - slant);
}
