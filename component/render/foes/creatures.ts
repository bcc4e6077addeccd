// The bosses of the later worlds.
import { dashes, disc, fade, INK, line, outline, type Pen, polygon, slab, TAU } from "../pen.ts";
import { type Mood, paintEye } from "./mood.ts";

export function paintKraken(pen: Pen, mood: Mood): void {
  for (const arm of [-3, 3, -2, 2, -1, 1]) {
    const points = Array.from({ length: 8 }, (_, joint) => {
      const sway = Math.sin(mood.time * 2.4 + joint * 0.9 + arm) * joint / 6;
      return [arm * (1.2 + joint * 0.42), 6 + Math.sin(joint / 2.6) * (6.6 - Math.abs(arm) * 1.1) + sway];
    }).flat();
    line(pen, INK, 2, ...points);
    line(pen, "#b565e8", 1.6, ...points);
    dashes(pen, [0.01, 1.3], "#ffd0f0", 0.55, ...points);
  }
  disc(pen, fade(pen, 0, 9, "#e9a0ff", "#9a45d6"), 0, 4.4, 7, 4.6);
  outline(pen, INK, 0.25);
  for (const [x, y] of [[-3, 1.8], [0.4, 1.1], [3.4, 2]]) disc(pen, "#ffffff50", x, y, 0.8, 0.5);
  for (const x of [-2.9, 2.9]) paintEye(pen, mood, x, 5.2, 1.7, "#ffc933");
  disc(pen, INK, 0, 7.7, 0.6 + mood.anger * 0.5, 0.3 + mood.anger * 0.5);
}

export function paintHornet(pen: Pen, mood: Mood): void {
  const beat = Math.sin(mood.time * 14) * 0.4;
  for (const side of [-1, 1]) {
    for (const [y, reach] of [[6.2, 3.4], [3.2, 4.4]]) {
      disc(pen, "#d8f4ffa0", side * (reach + 1.2), y + beat, reach, 1.6);
      outline(pen, INK, 0.15);
    }
    line(pen, "#ffd23f", 0.3, side * 1.4, 1.4, side * 3, 0.3, side * 4.4, 0.6);
  }
  polygon(pen, "#fff", -0.7, 9.4, 0, 12 + mood.anger, 0.7, 9.4);
  disc(pen, fade(pen, 4, 11, "#ffe36b", "#f29d1c"), 0, 7.2, 3.5, 3.2);
  outline(pen, INK, 0.25);
  for (const [y, half] of [[6.6, 3], [8.5, 2.7]]) line(pen, INK, 0.9, -half, y, 0, y + 0.5, half, y);
  disc(pen, "#ffc933", 0, 3.3, 3.8, 2.5);
  outline(pen, INK, 0.25);
  for (const x of [-1.8, 1.8]) paintEye(pen, mood, x, 3.3, 1.35, "#ff5468");
}

export function paintGolem(pen: Pen, mood: Mood): void {
  const heat = mood.phase > 1 ? "#ffe36b" : "#ff7a1a";
  const stone = fade(pen, 0, 11, "#9aa0b4", "#4b4e63");
  for (const side of [-1, 1]) {
    const lift = Math.sin(mood.time * 2 + side) * 0.5 - mood.anger;
    line(pen, "#3a3c4e", 2.2, side * 7, 3, side * 12, 3, side * 12, 6);
    slab(pen, stone, side * 12 - 3, 5.4 + lift, 6, 5.4, 1.3);
    outline(pen, INK, 0.25);
    for (const finger of [-1, 1]) line(pen, INK, 0.25, side * 12 + finger, 8.4 + lift, side * 12 + finger, 10.6 + lift);
  }
  polygon(pen, stone, -8, 0, 8, 0, 8.4, 6, 5, 11, -5, 11, -8.4, 6);
  outline(pen, INK, 0.3);
  for (const side of [-1, 1]) {
    line(pen, heat, 0.2 * mood.phase, side * 7, 0.6, side * 5.4, 2.6, side * 6.6, 4.6, side * 5, 7);
  }
  slab(pen, INK, -4.2, 2, 8.4, 4.2, 2);
  if (mood.isHurt) line(pen, heat, 0.5, -2.6, 4.1, 2.6, 4.1);
  else disc(pen, heat, mood.gaze * 1.6, 4.1, 1.2 + mood.anger * 0.6);
  slab(pen, heat, -3.4, 7.6, 6.8, 2, 0.3);
  dashes(pen, [0.01, 1.5], INK, 0.9, -2.3, 8.6, 2.6, 8.6);
}

/** Each phase has a colour of its own, and more spikes. */
export function paintWatcher(pen: Pen, mood: Mood): void {
  const color = ["#6fe3ff", "#e08cff", "#ff5468"][mood.phase - 1];
  const spikes = 4 + 4 * mood.phase;
  for (let spike = 0; spike < spikes; spike++) {
    const angle = spike / spikes * TAU + mood.time * 0.3 * mood.phase;
    const at = (
      turn: number,
      reach: number,
    ): number[] => [Math.cos(angle + turn) * 14 * reach, 5.4 + Math.sin(angle + turn) * 7 * reach];
    polygon(pen, color, ...at(-0.2, 0.6), ...at(0, 1), ...at(0.2, 0.6));
    outline(pen, INK, 0.2);
  }
  disc(pen, fade(pen, 0, 11, "#4a3f9e", "#1c1650"), 0, 5.4, 10, 5.2);
  outline(pen, color, 0.4);
  paintEye(pen, mood, 0, 5.4, 4, color);
  if (mood.phase > 1) { for (const x of [-6.8, 6.8]) paintEye(pen, mood, x, 5.4, 1.5, color); }
}
