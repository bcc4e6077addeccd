import type { Level } from "../levels/level.ts";
import { type PackedLevel, unpackLevel } from "../levels/packed.ts";

/** The levels that `deno task pack-levels` wrote, unpacked when they are first wanted. */
export function shipped(packed: readonly PackedLevel[]): () => readonly Level[] {
  let levels: readonly Level[] | undefined;
  return () => levels ??= packed.map(unpackLevel);
}
