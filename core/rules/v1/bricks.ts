import { NEVER, toTicks } from "../../engine/field.ts";
import { rainbowPhase } from "../../engine/wall/rainbow.ts";
import type { BrickType } from "../../engine/world.ts";

export const HIT_COLORS_1: readonly string[] = [
  "#ffd23f",
  "#2fd9e8",
  "#ee4fd0",
  "#ff8a3d",
  "#6fdc55",
  "#a07bff",
  "#ff5468",
  "#21b39b",
  "#c79a6b",
];

/** A type whose `color` is empty takes it from its power, or else from the hits it has left. */
export const BRICKS_1: readonly BrickType[] = [
  { id: 1, kind: "plain", color: "", toughness: 1, points: 100 },
  {
    id: 3,
    kind: "unbreakable",
    color: "#f1f3fa",
    toughness: 0,
    points: 50,
  },
  {
    id: 4,
    kind: "wall",
    color: "#737a91",
    toughness: 0,
    points: 0,
    immovable: true,
  },
  {
    id: 5,
    kind: "super",
    color: "#3d6dff",
    toughness: 1,
    points: 400,
    explodes: true,
  },
  {
    id: 6,
    kind: "rainbow",
    glyph: "?",
    color: "",
    toughness: 1,
    points: 100,
    cycle: (world, brick) => 1 + (rainbowPhase(world) + brick.column) % 3,
  },
  { id: 7, kind: "power", color: "", toughness: 1, points: 100 },
  { id: 8, kind: "dud", glyph: "○", color: "#ffa3c7", toughness: 1, points: 100 },
  { id: 9, kind: "hidden", color: "", toughness: 2, points: 100, unseen: true },
  {
    id: 10,
    kind: "healing",
    glyph: "+",
    color: "",
    toughness: 3,
    points: 200,
    damaged(world, brick): void {
      if (brick.healAt !== NEVER) return;
      brick.healAt = world.tick + toTicks(world.rules.bricks.healSeconds);
      world.wall.healing.push(brick);
    },
  },
  {
    id: 11,
    kind: "growing",
    glyph: "%",
    color: "#a6e34a",
    toughness: 1,
    points: 200,
    destroyed: (world, brick) => void world.wall.seeds.push(brick),
  },
];
