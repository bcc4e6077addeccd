// The colours that the canvas takes from `--breakout-*` custom properties.
import { BRICK_TYPES, HIT_COLORS } from "../../core/game/brick_types.ts";

/** Resolved CSS colours by name, and the font family under `font`. */
export type Theme = Readonly<Record<string, string>>;

/** Each name with its CSS value. Those that the DOM uses too have their defaults in `styles.css`. */
export const SWATCHES: readonly (readonly [name: string, value: string])[] = [
  ...["text", "accent", "danger", "background"].map((name) => [name, `var(--${name})`] as const),
  ...[
    ["horizon", "#8a2f7c"],
    ["wall", "#5cf2d0"],
    ["paddle", "#ffb347"],
    ["ball", "#fff"],
    ...HIT_COLORS.map((color, index) => [`brick-${index + 1}`, color]),
    ...BRICK_TYPES.filter(({ color }) => color).map(({ kind, color }) => [`brick-${kind}`, color]),
  ].map(([name, color]) => [name, `var(--breakout-${name},${color})`] as const),
];

/** Reading an element's `color`, not the property's text, lets a theme use `color-mix()` or `light-dark()`. */
export function readTheme(swatches: HTMLElement): Theme {
  const colors = SWATCHES.map(([name], index) => [name, getComputedStyle(swatches.children[index]).color]);
  return { ...Object.fromEntries(colors), font: getComputedStyle(swatches).fontFamily };
}
