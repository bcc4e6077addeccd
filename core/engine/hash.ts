import { MIX_START, mixInteger } from "../math/mix.ts";
import type { World } from "./world.ts";

export function hashState(world: World): number {
  let hash = mixInteger(MIX_START, world.tick);
  for (const part of world.rules.stateParts) hash = mixInteger(hash, part.hash(world));
  return hash;
}
