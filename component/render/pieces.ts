// The paddle, the balls and the capsules, and what capsules add to the field.
import { FIELD } from "../../core/engine/field.ts";
import type { Rules } from "../../core/engine/world.ts";
import type { GameState, Position } from "../../core/game/state.ts";
import { inkOn, isDark } from "./contrast.ts";
import { ICONS } from "./icons.ts";
import { dashes, disc, fade, INK, line, outline, type Pen, slab, stamp } from "./pen.ts";
import type { Picture } from "./picture.ts";
import type { Look, Theme } from "./theme.ts";

type IsActive = (kind: string) => boolean;

/** `give` is how far it is pressed down, in units. */
export function paintPaddle(
  pen: Pen,
  { width, height }: GameState["paddle"],
  x: number,
  give: number,
  isActive: IsActive,
  { theme, rules }: Look,
): void {
  const top = rules.paddle.top + give;
  const left = x - width / 2;
  if (isActive("cannons")) {
    for (const at of [left + rules.cannons.inset, left + width - rules.cannons.inset]) {
      slab(pen, rules.capsuleTypes.cannons.color, at - 0.6, top - 1.8, 1.2, 3, 0.4);
    }
  }
  pen.globalAlpha = 0.16;
  slab(pen, theme.paddle, left - 0.7, top - 0.5, width + 1.4, height + 1.4, height);
  pen.globalAlpha = 1;
  slab(pen, theme.paddle, left, top, width, height, height / 2);
  outline(pen, INK, 0.22);
  slab(pen, fade(pen, top, top + height, "#ffffffa0", "#ffffff00", "#16102e60"), left, top, width, height, height / 2);
  // The marks show where the gentle inner half ends.
  for (const side of [-1, 1]) {
    line(pen, "#16102e80", 0.3, x + side * width / 4, top + 0.6, x + side * width / 4, top + height - 0.6);
  }
  slab(pen, "#16102eb0", x - 1.6, top + height / 2 - 0.3, 3.2, 0.6, 0.3);
  if (isActive("grab")) {
    dashes(pen, [0.4, 1.2], rules.capsuleTypes.grab.color, 0.9, left + 1.3, top, left + width - 1, top);
  }
}

/** Where the paddle stands while it is drawn somewhere else. */
export function paintPaddleOutline(pen: Pen, { x, y, width, height }: GameState["paddle"], theme: Theme): void {
  pen.globalAlpha = 0.4;
  slab(pen, "#0000", x - width / 2, y - height / 2, width, height, height / 2);
  outline(pen, theme.paddle, 0.3);
  pen.globalAlpha = 1;
}

/** `trail` ends at the ball. A dark rim and a bright core make it read on any colour. */
export function paintBall(
  pen: Pen,
  trail: readonly Position[],
  { x, y }: Position,
  isActive: IsActive,
  { theme, rules }: Look,
): void {
  const { radius } = rules.ball;
  const special = ["fireball", "through"].find(isActive);
  const glow = special ? rules.capsuleTypes[special].color : theme.ball;
  for (let length = trail.length; length > 1; length -= 6) {
    pen.globalAlpha = special ? 0.36 : 0.18;
    pen.beginPath();
    for (let at = trail.length - length; at < trail.length - 1; at += 2) pen.lineTo(trail[at].x, trail[at].y);
    pen.lineTo(x, y);
    outline(pen, glow, radius * (special ? 2.8 : 2) * (1.1 - length / (trail.length + 3)));
  }
  pen.globalAlpha = 0.22;
  disc(pen, glow, x, y, radius * (special ? 2.2 : 1.7));
  pen.globalAlpha = 1;
  disc(pen, theme.ball, x, y, radius * 1.12);
  outline(pen, isDark(theme.ball) === isDark(theme.background) ? inkOn(theme.ball) : theme.background, radius * 0.24);
}

/** Drawn around the origin. A harmful capsule is a diamond, so that it is not told by colour alone. */
export function paintCapsule(pen: Pen, kind: string, rules: Rules): void {
  const { color, glyph, harmful } = rules.capsuleTypes[kind];
  const { radius } = rules.capsules;
  pen.save();
  if (harmful) pen.rotate(Math.PI / 4);
  const [width, height] = harmful ? [radius * 1.75, radius * 1.75] : [radius * 2.6, radius * 1.6];
  slab(pen, INK, -width / 2, -height / 2, width, height, harmful ? 0.4 : height / 2);
  outline(pen, color, 0.5);
  pen.restore();
  stamp(pen, kind in ICONS ? kind : glyph, color, 0, 0, kind in ICONS ? 2.3 : 3);
}

export function paintFixtures(pen: Pen, { exit, shots }: Picture, isActive: IsActive, { theme, rules }: Look): void {
  if (isActive("floor")) slab(pen, rules.capsuleTypes.floor.color, 0, FIELD - 0.7, FIELD, 2, 0);
  for (const { x, y } of shots) line(pen, theme.accent, 0.55, x, y, x, y + 2);
  if (!exit) return;
  const [x, way] = exit === "left" ? [-0.6, 1] : [FIELD + 0.6, -1];
  const y = rules.paddle.top + 1;
  slab(pen, theme.background, x - 0.8, y - 5, 1.6, 10, 0);
  for (const end of [-5, 5]) line(pen, theme.onSky, 0.9, x, y + end, x + way * 2, y + end);
  for (const at of [2, 4.4]) {
    line(pen, theme.onSky, 0.7, x + way * (at + 1.6), y - 1.8, x + way * at, y, x + way * (at + 1.6), y + 1.8);
  }
}
