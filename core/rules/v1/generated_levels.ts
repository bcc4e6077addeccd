// The walls that modes make from the seed. They are part of the rules version: a replay does not store them.
import type { Difficulty } from "../../engine/tuning.ts";
import type { Rules } from "../../engine/world.ts";
import { type Cell, type Level, makeLevel } from "../../levels/level.ts";
import { nextFraction, pick, type Random } from "../../math/random.ts";

type HalfWall = (Cell | null)[][];

const SPECIAL: Readonly<Record<string, Cell>> = {
  "#": { kind: "unbreakable", toughness: 0 },
  "*": { kind: "super", toughness: 1 },
};

/** Left halves of invasion's second wall: a shield to get round, and charges that blow it open. */
const BUNKERS = [
  ["..*..", ".###.", ".....", "....*", "....."],
  ["*...#", "...*#", "##...", ".....", "..*.."],
  [".#.*.", ".#...", "*..##", ".....", "....."],
  ["....*", "#..*.", "#.*.#", ".....", "....."],
];

function randomHalf(random: Random, toughness: readonly number[], rows: number, columns: number): HalfWall {
  const brick = (): Cell => ({ kind: "plain", toughness: pick(random, toughness) });
  return Array.from({ length: rows }, () => Array.from({ length: columns }, brick));
}

function mirror(half: HalfWall): HalfWall {
  return half.map((row) => [...row, ...row.toReversed()]);
}

export function invasionLevels(random: Random, rules: Rules, difficulty: Difficulty): Level[] {
  const { toughness } = rules.difficulties[difficulty];
  const [scouts, bunker, escort] = [4, 5, 5].map((rows) => randomHalf(random, toughness, rows, 5));
  const plan = pick(random, BUNKERS);
  const fortified = bunker.map((cells, row) => cells.map((cell, column) => SPECIAL[plan[row][column]] ?? cell));
  return [
    makeLevel(mirror(scouts), { name: "Scouts", descent: 14 }),
    makeLevel(mirror(fortified), { name: "Bunker", descent: 9 }),
    makeLevel(mirror(escort), { name: "Flagship", descent: 11, boss: true }),
  ];
}

export function shuffleLevels(random: Random, rules: Rules, difficulty: Difficulty): Level[] {
  const { toughness, greyWalls } = rules.difficulties[difficulty];
  return ["Cut", "Deal", "Showdown"].map((name, index) => {
    const half = randomHalf(random, toughness, 5 + index, 6).map((cells) =>
      cells.map((cell) => {
        const draw = nextFraction(random);
        return draw < 0.14 ? null : draw < 0.22 ? { kind: "rainbow", toughness: 1 } : cell;
      })
    );
    // Walls stand only on every other row and column, so they never touch and can seal nothing in.
    for (let count = 0; count < greyWalls; count++) {
      half[pick(random, [0, 2, 4])][pick(random, [0, 2, 4])] = { kind: "wall", toughness: 0 };
    }
    const gap = new Array(6).fill(null);
    return makeLevel(mirror([gap, gap, ...half]), { name, streak: true, dropRate: 0 });
  });
}
