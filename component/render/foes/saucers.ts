// The UFO with its one-eyed pilot, and the larger ship that it comes back in.
import { dashes, disc, fade, INK, line, outline, type Pen, polygon, slab } from "../pen.ts";
import type { Theme } from "../theme.ts";
import type { Mood } from "./mood.ts";

const SKIN = "#8ff06b";

function paintPilot(pen: Pen, gaze: number, anger: number, isHurt: boolean): void {
  disc(pen, "#9fe6ff70", 0, 3.9, 4.6, 3.7);
  outline(pen, INK, 0.2);
  line(pen, SKIN, 0.45, -2.3, 1.3, 0, 3, 2.3, 1.3);
  disc(pen, SKIN, 0, 3.3, 2.4, 2.1);
  if (isHurt) return line(pen, INK, 0.3, -0.8, 2, 0.8, 3.4, 0, 2.7, 0.8, 2, -0.8, 3.4);
  disc(pen, "#fff", 0, 2.8, 1.1);
  disc(pen, INK, gaze * 0.5, 3, 0.5);
  line(pen, INK, 0.3, -1.2, 1.8 - anger * 0.3, 0, 1.55 + anger * 0.8, 1.2, 1.8 - anger * 0.3);
}

function paintSaucer(pen: Pen, hull: readonly string[], lights: string, litShare: number): void {
  disc(pen, "#4a4f80", 0, 6.4, 5.5, 1.3);
  disc(pen, fade(pen, 3.8, 7.2, ...hull), 0, 5.6, 10, 1.6);
  outline(pen, INK, 0.22);
  slab(pen, INK, -7.3, 5, 14.6, 1.3, 0.65);
  dashes(pen, [0.4, 1], lights, 0.8, -6.5, 5.65, -7 + litShare * 14, 5.65);
}

/** Its ten portholes are its health bar. */
export function paintUfo(pen: Pen, { gaze, anger, isHurt, healthShare }: Mood, theme: Theme): void {
  paintPilot(pen, gaze, anger, isHurt);
  paintSaucer(pen, ["#f2f4ff", "#aab2dd", "#5d639c"], theme.danger, healthShare);
}

export function paintRaider(pen: Pen, { gaze, anger, isHurt }: Mood): void {
  pen.scale(1.3, 1.4);
  for (const side of [-1, 1]) {
    polygon(pen, "#ffc94d", side * 6, 5, side * 9.6, 0.8, side * 9, 5.4);
    outline(pen, INK, 0.2);
  }
  paintPilot(pen, gaze, anger, isHurt);
  paintSaucer(pen, ["#ffb3c0", "#e8436a", "#7d1d4a"], "#ffe38a", 1);
}
