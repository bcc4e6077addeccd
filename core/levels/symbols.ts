// What the symbols of level format 1 stand for.
import { BRICK_TYPES } from "../game/brick_types.ts";
import { CAPSULE_TYPES } from "../game/capsule_types.ts";
import { POWER_TYPES } from "../game/power_types.ts";
import { BONUSES, type Cell } from "./level.ts";

export type Drop = Pick<Cell, "drop" | "bonus">;

export const LEVEL_FORMAT = 1;
export const DUD: Cell = { kind: "dud", toughness: 1 };

const BRICKS = new Map<string, Cell | null>([["", null], ["-", null], [".", null], ["0", null]]);
for (let toughness = 1; toughness <= 9; toughness++) BRICKS.set(String(toughness), { kind: "plain", toughness });
for (const { symbol, kind, toughness } of BRICK_TYPES) if (symbol) BRICKS.set(symbol, { kind, toughness });
for (const { letter } of POWER_TYPES) {
  const cell = { kind: "power", toughness: 1, power: letter };
  BRICKS.set(letter, cell).set(letter.toLowerCase(), cell);
}

/** `null` for an empty cell, and `undefined` for an unknown symbol. */
export function brickOf(symbol: string): Cell | null | undefined {
  const cell = BRICKS.get(symbol);
  if (cell !== undefined || !/^0*\d{1,3}(\.0+)?$/.test(symbol)) return cell;
  return Number(symbol) === 0 ? null : { kind: "plain", toughness: Number(symbol) };
}

export const DROPS: ReadonlyMap<string, Drop> = new Map<string, Drop>([
  ...CAPSULE_TYPES.map(({ symbol, kind }) => [symbol, { drop: kind }] as const),
  ...BONUSES.map((bonus, index) => ["ABCDEF"[index], { drop: "points", bonus }] as const),
  ["?", { drop: "random" }],
  ["X", { drop: "none" }],
]);
