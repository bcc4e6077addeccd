import { toTicks } from "../../../core/engine/field.ts";
import type { Rules, Table } from "../../../core/engine/world.ts";
import type { BossState } from "../../../core/game/state.ts";
import { clamp } from "../../../core/math/clamp.ts";
import type { Instant, Look } from "../look.ts";
import { dashes, INK, outline, type Pen, slab } from "../pen.ts";
import type { Picture } from "../picture.ts";
import type { Sprite } from "../sprites.ts";
import type { Theme } from "../theme.ts";
import { paintGolem, paintHornet, paintKraken, paintWatcher } from "./creatures.ts";
import type { Mood } from "./mood.ts";
import { paintRaider, paintUfo } from "./saucers.ts";

const PORTRAITS: Table<(pen: Pen, mood: Mood, theme: Theme) => void> = {
  raider: paintRaider,
  kraken: paintKraken,
  hornet: paintHornet,
  golem: paintGolem,
  watcher: paintWatcher,
};

/** How far its wind-up has got, from 0 to 1. */
export function windUpOf({ kind, bombIn, tell }: BossState, rules: Rules): number {
  const share = clamp(1 - bombIn / toTicks(rules.bossTypes[kind].tellSeconds), 0, 1);
  return tell || !(kind in PORTRAITS) ? share : 0;
}

/** The top wall is the health bar. */
function paintHealth(pen: Pen, { theme }: Look, health: number, whole: number): void {
  const each = 60 / whole;
  slab(pen, INK, 19.4, -1.2, 61.2, 1.7, 0.6);
  dashes(pen, [each - 1.6, 1.6], theme.danger, 0.9, 20.8, -0.4, 19.9 + health * each, -0.4);
}

export function paintBoss(
  pen: Pen,
  sprite: Sprite,
  { boss, balls }: Picture,
  look: Look,
  { time, hurt }: Instant,
): void {
  if (!boss) return;
  const { kind, x, health, width, height, phase } = boss;
  const whole = look.rules.bossTypes[kind].health;
  const gaze = clamp(((balls[0]?.x ?? x) - x) / 20, -1, 1);
  const anger = windUpOf(boss, look.rules) > 0 ? 1 : (1 - health / whole) * 0.6;
  const mood = { gaze, anger, isHurt: hurt > 0, healthShare: health / whole, phase, time };
  const [left, top] = [x + Math.sin(time * 40) * hurt * 0.6, Math.sin(time * 3) * 0.2];
  if (!(kind in PORTRAITS)) {
    const still = { ...mood, gaze: Math.round(gaze) };
    return sprite(
      `ufo ${[still.gaze, anger, hurt > 0, health]}`,
      left,
      top,
      width / 2 + 0.5,
      (pen) => paintUfo(pen, still, look.theme),
    );
  }
  pen.save();
  pen.translate(left, top);
  PORTRAITS[kind](pen, mood, look.theme);
  pen.restore();
  if (boss.shielded) {
    pen.globalAlpha = 0.5;
    slab(pen, "#8fe8ff30", x - width / 2 - 0.4, -4, width + 0.8, height + 4.6, 3.5);
    outline(pen, "#8fe8ff", 0.4);
    pen.globalAlpha = 1;
  }
  paintHealth(pen, look, health, whole);
}

/** At rest, around the origin. */
export function paintPortrait(pen: Pen, kind: string, theme: Theme): void {
  pen.translate(0, -5.5);
  (PORTRAITS[kind] ?? paintUfo)(pen, { gaze: 0, anger: 0, isHurt: false, healthShare: 1, phase: 1, time: 0 }, theme);
}
