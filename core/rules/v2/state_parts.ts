// What the state hash covers beyond version 1's parts. It is listed in docs/replay-format.md.
import type { StatePart, World } from "../../engine/world.ts";
import { MIX_START, mixInteger } from "../../math/mix.ts";
import { mixPoints, STATE_PARTS_1 } from "../v1/state_parts.ts";

function hashSkill({ combo, attempt, finale, tally }: World): number {
  const hash = mixInteger(mixInteger(mixInteger(MIX_START, combo), attempt.ticks), attempt.livesLost);
  return mixInteger(mixInteger(hash, finale ? 1 : 0), tally?.stars ?? 0);
}

function hashFoes({ drifters, boss }: World): number {
  const hash = mixPoints(MIX_START, drifters);
  return boss ? [boss.phase, boss.attacksMade, boss.shieldUntil, boss.beamUntil].reduce(mixInteger, hash) : hash;
}

function hashPerks({ offer, perks }: World): number {
  let hash = mixInteger(MIX_START, offer?.length ?? 0);
  for (const { id } of offer ?? []) hash = mixInteger(hash, id);
  for (const { type, stacks, count } of perks) hash = mixInteger(mixInteger(mixInteger(hash, type.id), stacks), count);
  return hash;
}

export const STATE_PARTS_2: readonly StatePart[] = [
  ...STATE_PARTS_1,
  { name: "skill", hash: hashSkill },
  { name: "foes", hash: hashFoes },
  { name: "perks", hash: hashPerks },
];
