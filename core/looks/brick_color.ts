// A brick's default colour, for every view of it: canvas, terminal and SVG.
import type { Rules } from "../engine/world.ts";
import { hitColorsOf, paletteOf } from "./palettes.ts";

/** A level's cell or a brick in play. */
export interface BrickLook {
  readonly kind: string;
  readonly toughness: number;
  readonly hits?: number;
  readonly power?: string | null;
  readonly color?: string | null;
}

export function brickColor(
  { kind, toughness, hits = toughness, power, color }: BrickLook,
  rules: Rules,
  theme?: string,
): string {
  const own = power ? rules.powerTypes[power].color : rules.brickTypes[kind].color;
  return color || own || hitColorsOf(rules, paletteOf(theme))[Math.min(hits, rules.hitColors.length) - 1];
}
