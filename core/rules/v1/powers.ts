import { clearLowestRow, hitEveryBrick } from "../../engine/wall/damage.ts";
import type { PowerType } from "../../engine/world.ts";

export const POWERS_1: readonly PowerType[] = [
  { id: 1, letter: "C", kind: "clear", color: "#ffffff", use: clearLowestRow },
  { id: 2, letter: "D", kind: "damage", color: "#ff5252", use: hitEveryBrick },
  { id: 3, letter: "L", kind: "life", color: "#43d96b", use: (world) => void world.lives++ },
  {
    id: 4,
    letter: "P",
    kind: "punch",
    color: "#ffe83d",
    use: ({ boosts, rules }) => void (boosts.damage = Math.min(boosts.damage * 2, rules.boosts.mostDamage)),
  },
  {
    id: 5,
    letter: "R",
    kind: "reach",
    color: "#9bdcff",
    use({ boosts, rules }): void {
      boosts.width = Math.min(boosts.width + rules.boosts.widthStep, rules.boosts.mostWidth);
    },
  },
  {
    id: 6,
    letter: "S",
    kind: "slow",
    color: "#4f7dff",
    use({ boosts, rules }): void {
      boosts.speed = Math.max(boosts.speed * rules.boosts.speedStep, rules.boosts.leastSpeed);
    },
  },
];
