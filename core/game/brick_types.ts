import { NEVER, toTicks } from "./field.ts";
import type { BrickType, World } from "./world.ts";

/** The colours of plain bricks with 1 to 9 hits left. Tougher ones take the last. */
export const HIT_COLORS: readonly string[] = [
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

export function rainbowPhase(world: World): number {
  return Math.floor((world.tick - world.levelStartedAt) / toTicks(world.rules.bricks.rainbowSeconds));
}

/** A type whose `color` is empty takes it from its power, or else from the hits it has left. */
export const BRICK_TYPES: readonly BrickType[] = [
  { id: 1, kind: "plain", about: "Dots or a number count the hits it takes", color: "", toughness: 1, points: 100 },
  {
    id: 3,
    kind: "unbreakable",
    symbol: "#",
    about: "Yields only to a blast, a fireball or a through ball",
    color: "#f1f3fa",
    toughness: 0,
    points: 50,
  },
  {
    id: 4,
    kind: "wall",
    symbol: "=",
    about: "Yields only to the wall destroyer",
    color: "#737a91",
    toughness: 0,
    points: 0,
    immovable: true,
  },
  {
    id: 5,
    kind: "super",
    symbol: "*",
    about: "Blasts its eight neighbours",
    color: "#3d6dff",
    toughness: 1,
    points: 400,
    explodes: true,
  },
  {
    id: 6,
    kind: "rainbow",
    symbol: "?",
    glyph: "?",
    about: "Changes toughness until you hit it",
    color: "",
    toughness: 1,
    points: 100,
    cycle: (world, brick) => 1 + (rainbowPhase(world) + brick.column) % 3,
  },
  { id: 7, kind: "power", about: "Stores the power of its letter", color: "", toughness: 1, points: 100 },
  { id: 8, kind: "dud", glyph: "○", about: "A power brick with no power", color: "#ffa3c7", toughness: 1, points: 100 },
  { id: 9, kind: "hidden", symbol: "~", about: "Unseen until hit", color: "", toughness: 2, points: 100, unseen: true },
  {
    id: 10,
    kind: "healing",
    symbol: "+",
    glyph: "+",
    about: "Regains a hit every 4 seconds",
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
    symbol: "%",
    glyph: "%",
    about: "Fills the gaps around it when destroyed",
    color: "#a6e34a",
    toughness: 1,
    points: 200,
    destroyed: (world, brick) => void world.wall.seeds.push(brick),
  },
];
