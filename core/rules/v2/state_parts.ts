// What the state hash covers beyond version 1's parts. It is listed in docs/replay-format.md.
import type { StatePart, World } from "../../engine/world.ts";
import { MIX_START, mixInteger } from "../../math/mix.ts";
import { mixPoints, STATE_PARTS_1 } from "../v1/state_parts.ts";

function hashSkill({ combo, attempt, finale, tally }: World): number {
  return [combo, attempt.ticks, attempt.livesLost, finale ? 1 : 0, tally?.stars ?? 0].reduce(mixInteger, MIX_START);
}

function hashFoes({ drifters, boss }: World): number {
  const hash = mixPoints(MIX_START, drifters);
  return boss ? [boss.phase, boss.attacksMade, boss.shieldUntil, boss.beamUntil].reduce(mixInteger, hash) : hash;
}

function hashPerks({ offer, perks }: World): number {
  const held = perks.flatMap(({ type, stacks, count }) => [type.id, stacks, count]);
  return [offer?.length ?? 0, ...offer?.map(({ id }) => id) ?? [], ...held].reduce(mixInteger, MIX_START);
}

export const STATE_PARTS_2: readonly StatePart[] = [
  ...STATE_PARTS_1,
  { name: "skill", hash: hashSkill },
  { name: "foes", hash: hashFoes },
  { name: "perks", hash: hashPerks },
];
