// What costs a life, and the tells that come before.
import { FIELD } from "../../../core/engine/field.ts";
import type { BossState } from "../../../core/game/state.ts";
import { BEAM_WIDTH } from "../../../core/rules/v2/bosses/attacks.ts";
import type { Instant, Look } from "../look.ts";
import { dashes, disc, INK, line, outline, type Pen, slab } from "../pen.ts";
import type { Picture } from "../picture.ts";
import { windUpOf } from "./boss.ts";

function paintBomb(pen: Pen, { theme, rules }: Look, x: number, y: number, scale = 1): void {
  const radius = rules.bombs.radius * scale;
  for (const [across, down] of [[1.5, 0], [0, 1.5], [1.05, 1.05], [1.05, -1.05]]) {
    line(pen, theme.danger, 0.45, x - across * radius, y - down * radius, x + across * radius, y + down * radius);
  }
  disc(pen, INK, x, y, radius);
  outline(pen, theme.danger, 0.35);
  disc(pen, theme.danger, x, y, radius / 3);
}

function paintTell(pen: Pen, boss: BossState, look: Look): void {
  const { theme, rules } = look;
  const { x, height, tell } = boss;
  const share = windUpOf(boss, rules);
  if (share === 0) return;
  const floor = rules.paddle.top;
  if (tell?.kind === "beam") {
    pen.globalAlpha = 0.1 + share * 0.15;
    slab(pen, theme.danger, x - BEAM_WIDTH / 2, height, BEAM_WIDTH, FIELD - height, 0);
  }
  const targets = tell?.targets ?? [x];
  pen.globalAlpha = 0.2 + share * 0.45;
  for (const target of targets) {
    dashes(pen, [1.4, 2.6], theme.danger, 0.35, x, height, target, floor);
    line(pen, theme.danger, 0.6, target - 1.8, floor + 5.6, target, floor + 3.8, target + 1.8, floor + 5.6);
  }
  pen.globalAlpha = 1;
  if (targets.length > 0) paintBomb(pen, look, x, height - 1.5 + share * 1.8, share);
}

export function paintThreats(pen: Pen, { boss, bombs }: Picture, look: Look, { lag }: Instant): void {
  if (boss) paintTell(pen, boss, look);
  if (boss?.beaming) {
    for (const [color, width] of [[look.theme.danger, BEAM_WIDTH], ["#ffe9c9", BEAM_WIDTH / 3]] as const) {
      slab(pen, color, boss.x - width / 2, boss.height - 1, width, FIELD, width / 2);
    }
  }
  for (const { x, y, vx, vy } of bombs) paintBomb(pen, look, x - vx * lag, y - vy * lag);
}
