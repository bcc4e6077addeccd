import { clearLowestRow, hitEveryBrick } from "./damage.ts";
import type { PowerType } from "./world.ts";

export const POWER_TYPES: readonly PowerType[] = [
  { id: 1, letter: "C", kind: "clear", about: "Clears the lowest row", color: "#ffffff", use: clearLowestRow },
  { id: 2, letter: "D", kind: "damage", about: "One hit to every brick", color: "#ff5252", use: hitEveryBrick },
  { id: 3, letter: "L", kind: "life", about: "One more life", color: "#43d96b", use: (world) => void world.lives++ },
  {
    id: 4,
    letter: "P",
    kind: "punch",
    about: "Doubles the ball's damage",
    color: "#ffe83d",
    use: ({ boosts, rules }) => void (boosts.damage = Math.min(boosts.damage * 2, rules.boosts.mostDamage)),
  },
  {
    id: 5,
    letter: "R",
    kind: "reach",
    about: "A wider paddle",
    color: "#9bdcff",
    use({ boosts, rules }): void {
      boosts.width = Math.min(boosts.width + rules.boosts.widthStep, rules.boosts.mostWidth);
    },
  },
  {
    id: 6,
    letter: "S",
    kind: "slow",
    about: "A slower ball",
    color: "#4f7dff",
    use({ boosts, rules }): void {
      boosts.speed = Math.max(boosts.speed * rules.boosts.speedStep, rules.boosts.leastSpeed);
    },
  },
];
