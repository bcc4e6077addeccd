// Eight walls from the seed, and a perk before each.
import { emit } from "../../../engine/events.ts";
import { FIELD } from "../../../engine/field.ts";
import { openLevel, startLevel } from "../../../engine/flow/progress.ts";
import { refreshModifiers } from "../../../engine/items/effects.ts";
import type { Command, Interlude, Mode, PerkType, World } from "../../../engine/world.ts";
import { clamp } from "../../../math/clamp.ts";
import { createRandom, shuffled } from "../../../math/random.ts";
import { showPerk } from "../perks/deeds.ts";
import { SKILLED, tallyThen } from "../skill.ts";
import { runWalls } from "./walls.ts";

const OFFERED = 3;
/** Each wall's offer has a stream of its own from here on, so that how a player plays changes none. */
const OFFER_STREAM = 16;
/** The paddle's, whatever perks and capsules add up to. */
const [LEAST_WIDTH, MOST_WIDTH] = [7, 46];
const WAITING: Interlude = { tick(): void {} };

function offerPerks(world: World): void {
  const isOpen = (type: PerkType): boolean =>
    !world.perks.some((held) => held.type === type && held.stacks >= type.most);
  const random = createRandom(world.setup.seed, OFFER_STREAM + world.levelIndex);
  world.offer = shuffled(random, Object.values(world.rules.perkTypes!)).filter(isOpen).slice(0, OFFERED);
  world.interlude = WAITING;
  emit(world, "perks-offered", FIELD / 2, FIELD / 2);
}

/** Adds a perk, and tells them all that a wall begins. */
export function takePerk(world: World, type: PerkType): void {
  const held = world.perks.find((held) => held.type === type);
  if (!held) world.perks.push({ type, stacks: 1, count: 0 });
  else held.stacks = Math.min(type.most, held.stacks + 1);
  for (const held of world.perks) held.count = 0;
  type.taken?.(world);
  refreshModifiers(world);
  world.heard = [];
  emit(world, "perk-chosen", world.paddle.x, world.paddle.top, type.kind);
}

function choose(world: World, place: number): void {
  const type = world.offer?.[place];
  if (!type) return;
  // The wall's clocks start now, however long the choice took.
  openLevel(world);
  takePerk(world, type);
}

export const CHOICES: readonly Command[] = Array.from(
  { length: OFFERED },
  (_, place) => ({ name: `choose ${place}`, isCheat: false, obey: (world) => choose(world, place) }),
);

/** What perks do in answer is heard in the next tick, so no chain of them can run away within one. */
function runPerks(world: World): void {
  const { perks, heard } = world;
  if (heard!.length > 0) {
    for (const event of heard!.splice(0)) {
      for (const held of perks) if (held.type.on?.[event.type]?.(world, held, event)) showPerk(world, held, event);
    }
  }
  for (const held of perks) held.type.tick?.(world, held);
}

export const RUN: Mode = {
  ...SKILLED,
  generate: runWalls,
  // A door out of a wall would make a run's length a matter of luck.
  capsules: SKILLED.capsules.filter((kind) => kind !== "exit"),
  pointsFor(world, deed, worth): number {
    const points = SKILLED.pointsFor(world, deed, worth);
    if (deed !== "brick") return points;
    const bonus = world.perks.reduce((sum, held) => sum + (held.type.bonus?.(world, held) ?? 0), 0);
    return Math.round(points * (1 + bonus));
  },
  begin(world): void {
    world.heard = [];
    offerPerks(world);
  },
  afterMoves: runPerks,
  modify(world, modifiers): void {
    for (const held of world.perks) held.type.modify?.(modifiers, held);
    modifiers.width = clamp(
      modifiers.width,
      LEAST_WIDTH - world.difficulty.paddleWidth,
      MOST_WIDTH - world.difficulty.paddleWidth,
    );
  },
  afterLevel: (world) =>
    tallyThen(world, (world, levelIndex) => {
      startLevel(world, levelIndex);
      offerPerks(world);
    }),
};

export const DAILY: Mode = { ...RUN, difficulty: "medium", isDaily: true };
