// Random levels and scripts of jerky input, for property tests.
import * as fc from "fast-check";
import { FORMAT_2 } from "../../core/levels/formats/format_2.ts";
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
    ...tick === 0 && { action, cheat, choose: action ? 0 : 2 },
  };
}

const LATER_GIFTS = [...GIFTS, ..."extend gold joker magnet reset freeze jinx chaos darkness phantom weak".split(" ")];

/** Turns some of a level's bricks into format 2's, and gives it that format's headers. */
const laterLevel = fc.record({
  text: level,
  swaps: fc.array(fc.constantFrom(..."&^!$@@"), { minLength: 4, maxLength: 4 }),
  boss: fc.constantFrom("yes", ...FORMAT_2.bosses),
  drifters: fc.constantFrom(0, 1, 8),
  speed: fc.constantFrom(50, 100, 200),
}).map(({ text, swaps, boss, drifters, speed }) => {
  const swapped = text.replace(/[Z3RS]/g, (symbol) => swaps["Z3RS".indexOf(symbol)]);
  return `format: 2\ndrifters: ${drifters}\nspeed: ${speed}\n${swapped.replace("boss: true", `boss: ${boss}`)}`;
});

export const laterGame = {
  ...game,
  rules: fc.constant(2),
  levels: fc.array(laterLevel, { minLength: 1, maxLength: 2 }).map((levels) => levels.join("\n")),
  script: fc.array(
    fc.tuple(stretch, rarely(fc.constantFrom(...LATER_GIFTS), 1)).map(([played, gift]) => ({ ...played, gift })),
    { minLength: 1, maxLength: 60, size: "max" },
  ),
};

/** Under either version, which may mean a level's fallbacks. */
export const anyGame = { ...game, rules: fc.constantFrom(1, 2, 2), levels: fc.oneof(game.levels, laterGame.levels) };
