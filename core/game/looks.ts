// A brick's default colour and character, for every view of it: canvas, terminal, SVG and plain text.
import { HIT_COLORS } from "./brick_types.ts";
import { LATEST_RULES } from "./rules.ts";

/** A level's cell or a brick in play. */
interface BrickLook {
  readonly kind: string;
  readonly toughness: number;
  readonly hits?: number;
  readonly power?: string | null;
  readonly color?: string | null;
}

export function brickColor({ kind, toughness, hits = toughness, power, color }: BrickLook): string {
  const own = power ? LATEST_RULES.powerTypes[power].color : LATEST_RULES.brickTypes[kind].color;
  return color || own || HIT_COLORS[Math.min(hits, HIT_COLORS.length) - 1];
}

export function brickCharacter({ kind, toughness, hits = toughness, power }: BrickLook): string {
  return power || LATEST_RULES.brickTypes[kind].symbol || (kind === "plain" ? String(Math.min(hits, 9)) : "o");
}
