// The UFO, its one-eyed pilot, and its bombs.
import { clamp, toTicks } from "../../core/game/field.ts";
import { LATEST_RULES as rules } from "../../core/game/rules.ts";
import type { GameState } from "../../core/game/state.ts";
import { disc, fade, INK, line, outline, type Pen, slab } from "./pen.ts";
import type { Theme } from "./theme.ts";

const SKIN = "#8ff06b";

function paintPilot(pen: Pen, look: number, anger: number, isHurt: boolean): void {
  disc(pen, "#9fe6ff70", 0, 3.9, 4.6, 3.7);
  outline(pen, INK, 0.2);
  for (const side of [-1, 1]) {
    line(pen, SKIN, 0.25, side * 1.2, 2, side * 2.3, 1.3);
    disc(pen, SKIN, side * 2.3, 1.3, 0.35);
  }
  disc(pen, SKIN, 0, 3.3, 2.4, 2.1);
  if (isHurt) return line(pen, INK, 0.3, -0.8, 2, 0.8, 3.4, 0, 2.7, 0.8, 2, -0.8, 3.4);
  disc(pen, "#fff", 0, 2.8, 1.1);
  disc(pen, INK, look * 0.5, 3, 0.5);
  line(pen, INK, 0.3, -1.2, 1.8 - anger * 0.3, 0, 1.55 + anger * 0.8, 1.2, 1.8 - anger * 0.3);
}

/** `hurt` falls from 1 to 0 after a hit. */
export function paintBoss(pen: Pen, state: GameState, theme: Theme, time: number, hurt: number): void {
  const { boss } = state;
  if (!boss) return;
  const full = rules.boss.health;
  const tell = Math.max(0, 1 - boss.bombIn / toTicks(rules.boss.tellSeconds));
  pen.save();
  pen.translate(boss.x, Math.sin(time * 3) * 0.2);
  if (tell > 0) {
    pen.globalAlpha = tell * 0.5;
    for (let y = 12; y < 90; y += 4) line(pen, theme.danger, 0.35, 0, y, 0, y + 1.4);
    pen.globalAlpha = 1;
    paintBomb(pen, theme, 0, 6 + tell * 1.8, tell);
  }
  pen.rotate(Math.sin(time * 30) * hurt * 0.06);
  paintPilot(
    pen,
    clamp(((state.balls[0]?.x ?? boss.x) - boss.x) / 20, -1, 1),
    Math.max(tell, 1 - boss.health / full),
    hurt > 0,
  );
  disc(pen, "#4a4f80", 0, 6.4, 5.5, 1.3);
  disc(pen, fade(pen, 3.8, 7.2, "#f2f4ff", "#aab2dd", "#5d639c"), 0, 5.6, boss.width / 2, 1.6);
  outline(pen, INK, 0.22);
  // Its ten portholes are its health bar.
  slab(pen, INK, -7.3, 5, 14.6, 1.3, 0.65);
  for (let port = 0; port < full; port++) {
    if (port < boss.health) slab(pen, theme.danger, -6.9 + port * 13.9 / full, 5.25, 11.5 / full, 0.8, 0.3);
  }
  pen.restore();
}

export function paintBomb(pen: Pen, theme: Theme, x: number, y: number, scale = 1): void {
  const radius = rules.boss.bombRadius * scale;
  for (const [across, down] of [[1.5, 0], [0, 1.5], [1.05, 1.05], [1.05, -1.05]]) {
    line(pen, theme.danger, 0.45, x - across * radius, y - down * radius, x + across * radius, y + down * radius);
  }
  disc(pen, INK, x, y, radius);
  outline(pen, theme.danger, 0.35);
  disc(pen, theme.danger, x, y, radius / 3);
}
