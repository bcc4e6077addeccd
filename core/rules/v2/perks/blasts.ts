// Perks for blasts and heavy hits.
import { clearLowestRow } from "../../../engine/wall/damage.ts";
import { growBrick, removeBrick, standingBricks } from "../../../engine/wall/wall.ts";
import type { PerkType } from "../../../engine/world.ts";
import type { Cell } from "../../../levels/level.ts";
import { shuffled } from "../../../math/random.ts";
import { grant, hitAround, isDue, showPerk } from "./deeds.ts";

const color = "#ffa23e";
const KEG: Cell = { kind: "super", toughness: 1 };
const TWO_AWAY = [-1, 0, 1].flatMap((along) => [[-2, along], [along, -2], [along, 2], [2, along]] as const);
/** How far from the paddle's centre it reaches. */
const SWEET_SPOT = 0.7;

export const BLAST_PERKS: readonly PerkType[] = [
  {
    id: 11,
    kind: "kegs",
    color,
    most: 3,
    on: {
      "perk-chosen"(world, held): void {
        const plain = standingBricks(world.wall).filter(({ type }) => type.kind === "plain");
        for (const brick of shuffled(world.random, plain).slice(0, 2 * held.stacks)) {
          removeBrick(world.wall, brick);
          growBrick(world, KEG, brick.row, brick.column);
          showPerk(world, held, { x: (brick.left + brick.right) / 2, y: brick.top });
        }
      },
    },
  },
  {
    id: 12,
    kind: "flashpoint",
    color,
    most: 1,
    on: { "combo-raised": (world, _, { kind }) => kind === "5" && grant(world, "fireball", 0.5) },
  },
  {
    id: 13,
    kind: "aftershock",
    color,
    most: 1,
    on: { "blast": (world, _, { brick }) => hitAround(world, brick!, TWO_AWAY) },
  },
  {
    id: 14,
    kind: "sweet-spot",
    color,
    most: 1,
    on: {
      "paddle-bounce": (world, _, { x }) => Math.abs(x - world.paddle.x) <= SWEET_SPOT && grant(world, "fireball", 1.2),
    },
  },
  {
    id: 15,
    kind: "sledge",
    color,
    most: 1,
    hasPrice: true,
    modify: (modifiers) => void (modifiers.width -= 2),
    on: { "brick-hit": (world, _, { kind, brick }) => kind === "ball" && hitAround(world, brick!, [[0, 0]]) },
  },
  {
    id: 16,
    kind: "tremor",
    color,
    most: 2,
    on: {
      "paddle-bounce"(world, held): boolean {
        if (!isDue(held, 15)) return false;
        clearLowestRow(world);
        return true;
      },
    },
  },
];
