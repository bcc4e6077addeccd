import { symbolOfKind } from "../levels/formats/format.ts";
import { latestFormat } from "../levels/formats/lookup.ts";
import type { BrickLook } from "./brick_color.ts";

/** What stands for a brick in a terminal or in plain text. */
export function brickCharacter({ kind, toughness, hits = toughness, power }: BrickLook): string {
  return power || symbolOfKind(latestFormat(), kind) || (kind === "plain" ? String(Math.min(hits, 9)) : "o");
}
