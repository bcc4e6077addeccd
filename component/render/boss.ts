// The UFO, its one-eyed pilot, and its bombs.
import { toTicks } from "../../core/engine/field.ts";
import type { BossType } from "../../core/engine/world.ts";
import { clamp } from "../../core/math/clamp.ts";
import { dashes, disc, fade, INK, line, outline, type Pen, slab } from "./pen.ts";
import type { Picture } from "./picture.ts";
import type { Sprite } from "./sprites.ts";
import type { Look, Theme } from "./theme.ts";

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

function paintSaucer(pen: Pen, theme: Theme, type: BossType, health: number): void {
  disc(pen, "#4a4f80", 0, 6.4, 5.5, 1.3);
  disc(pen, fade(pen, 3.8, 7.2, "#f2f4ff", "#aab2dd", "#5d639c"), 0, 5.6, type.width / 2, 1.6);
  outline(pen, INK, 0.22);
  // Its ten portholes are its health bar.
  slab(pen, INK, -7.3, 5, 14.6, 1.3, 0.65);
  const port = 14 / type.health;
  dashes(pen, [port - 1, 1], theme.danger, 0.8, -6.5, 5.65, -7 + health * port, 5.65);
}

/** `hurt` falls from 1 to 0 after a hit. */
export function paintBoss(
  pen: Pen,
  sprite: Sprite,
  { boss, balls }: Picture,
  look: Look,
  time: number,
  hurt: number,
): void {
  if (!boss) return;
  const { theme, rules } = look;
  const { x, health, width } = boss;
  const type = rules.bossTypes[boss.kind];
  const tell = 1 - boss.bombIn / toTicks(type.tellSeconds);
  if (tell > 0) {
    pen.globalAlpha = tell * 0.5;
    dashes(pen, [1.4, 2.6], theme.danger, 0.35, x, 12, x, 90);
    pen.globalAlpha = 1;
    paintBomb(pen, look, x, 6 + tell * 1.8, tell);
  }
  const gaze = Math.round(clamp(((balls[0]?.x ?? x) - x) / 20, -1, 1));
  const anger = tell > 0 ? 1 : 1 - health / type.health;
  const [shudder, bob] = [Math.sin(time * 40) * hurt * 0.6, Math.sin(time * 3) * 0.2];
  sprite(`boss ${[gaze, anger, hurt > 0, health]}`, x + shudder, bob, width / 2 + 0.5, (pen) => {
    paintPilot(pen, gaze, anger, hurt > 0);
    paintSaucer(pen, theme, type, health);
  });
}

export function paintBomb(pen: Pen, { theme, rules }: Look, x: number, y: number, scale = 1): void {
  const radius = rules.bombs.radius * scale;
  for (const [across, down] of [[1.5, 0], [0, 1.5], [1.05, 1.05], [1.05, -1.05]]) {
    line(pen, theme.danger, 0.45, x - across * radius, y - down * radius, x + across * radius, y + down * radius);
  }
  disc(pen, INK, x, y, radius);
  outline(pen, theme.danger, 0.35);
  disc(pen, theme.danger, x, y, radius / 3);
}
