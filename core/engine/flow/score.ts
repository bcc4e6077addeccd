import type { Deed, World } from "../world.ts";

/** Adds what the mode gives for a deed to the score, and returns it. */
export function award(world: World, deed: Deed, worth: number): number {
  const points = world.mode.pointsFor(world, deed, worth);
  world.score += points;
  return points;
}
