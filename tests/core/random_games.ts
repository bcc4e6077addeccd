// Random levels and scripts of jerky input, for property tests.
import * as fc from "fast-check";
import { DIFFICULTIES } from "./staging.ts";

const GIFTS = [
  ..."CDLPRS",
  ..."expand shrink multiball fast through grab cannons fireball exit floor slow life points".split(" "),
];

export const side = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 16 }) },
  fc.integer({ min: 1, max: 100 }),
  // At 50 columns or 32 rows, a gap is exactly as large as the ball.
  fc.constantFrom(1, 25, 32, 50, 100),
);

/** Level text. A short pattern of cells is repeated over the grid, which keeps a failing case small. */
const level = fc.record({
  rows: side,
  columns: side,
  pattern: fc.array(fc.constantFrom(..."--------1239##==*?CDLPRSZ~+%", "999"), {
    minLength: 1,
    maxLength: 61,
    size: "max",
  }),
  descent: fc.constantFrom(0, 0, 0.2, 1, 5),
  boss: fc.boolean(),
  streak: fc.boolean(),
  dropRate: fc.constantFrom(0, 15, 100),
}).map(({ rows, columns, pattern, descent, boss, streak, dropRate }) => {
  // The first cell is breakable, so that every level is playable.
  const cell = (index) => index === 0 ? "999" : pattern[index % pattern.length];
  const row = (down) => Array.from({ length: columns }, (_, across) => cell(down * columns + across)).join(",");
  const grid = Array.from({ length: rows }, (_, down) => columns > 1 ? row(down) : row(down).slice(0, 1));
  return [`descent: ${descent}`, `boss: ${boss}`, `streak: ${streak}`, `drop-rate: ${dropRate}`, ...grid].join("\n");
});

const rarely = (arbitrary, odds) => fc.oneof({ weight: odds, arbitrary: fc.constant(undefined) }, arbitrary);

/** A stretch of play. `chase` steers to that far from the lowest ball, so that the paddle's ends see much of it. */
const stretch = fc.record({
  ticks: fc.integer({ min: 1, max: 90 }),
  steering: fc.oneof(
    { weight: 3, arbitrary: fc.record({ chase: fc.integer({ min: -14, max: 14 }) }) },
    fc.record({ target: fc.oneof(fc.integer({ min: -10, max: 110 }), fc.double()) }),
    fc.record({ move: fc.constantFrom(-1, 0, 1) }),
    fc.record({ shake: fc.integer({ min: 1, max: 30 }) }),
  ),
  action: fc.boolean(),
  cheat: rarely(fc.constantFrom("life", "life", "life", "reset", "next", 1, 2, 9), 10),
  gift: rarely(fc.constantFrom(...GIFTS), 1),
});

export const game = {
  levels: fc.array(level, { minLength: 1, maxLength: 2 }).map((levels) => levels.join("\n")),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  seed: fc.integer({ min: 0, max: 0xffffffff }),
  script: fc.array(stretch, { minLength: 1, maxLength: 60, size: "max" }),
};

export function inputOf({ steering, action, cheat }, tick, { balls }) {
  const { x } = balls.reduce((low, ball) => ball.y > low.y ? ball : low, { x: 50, y: 0 });
  const offset = steering.chase ?? steering.shake * (tick % 2 === 0 ? 1 : -1);
  return {
    ...Number.isNaN(offset) ? steering : { target: x + offset },
    ...tick === 0 && { action, cheat },
  };
}
