// Perks for shots.
import { toTicks } from "../../../engine/field.ts";
import { isServing } from "../../../engine/physics/balls.ts";
import { AROUND } from "../../../engine/wall/grid.ts";
import type { PerkType } from "../../../engine/world.ts";
import { grant, hitAround, isDue, shoot, showPerk } from "./deeds.ts";

const color = "#ff9de2";

export const CANNON_PERKS: readonly PerkType[] = [
  {
    id: 6,
    kind: "turret",
    color,
    most: 3,
    tick(world, held): void {
      const { x, top: y } = world.paddle;
      if (!isServing(world) && isDue(held, toTicks(3)) && shoot(world, x, y)) showPerk(world, held, { x, y });
    },
  },
  {
    id: 7,
    kind: "salute",
    color,
    most: 1,
    on: {
      "paddle-bounce"(world): boolean {
        const { left, right, top } = world.paddle;
        return shoot(world, left + 1, top) && shoot(world, right - 1, top);
      },
    },
  },
  {
    id: 8,
    kind: "gunship",
    color,
    most: 2,
    hasPrice: true,
    modify: (modifiers, { stacks }) => void (modifiers.speed *= 1 + 0.08 * stacks),
    on: { "capsule-caught": (world, { stacks }) => grant(world, "cannons", 1.5 * stacks) },
  },
  {
    id: 9,
    kind: "shrapnel",
    color,
    most: 2,
    on: { "brick-destroyed": (world, held, { kind, x, y }) => kind === "ball" && isDue(held, 2) && shoot(world, x, y) },
  },
  {
    id: 10,
    kind: "flak",
    color,
    most: 1,
    on: { "brick-destroyed": (world, _, { kind, brick }) => kind === "shot" && hitAround(world, brick!, AROUND) },
  },
];
