// What makes two levels, or two sets, the same to play.
import { fingerprint } from "../math/mix.ts";
import { type Cell, gameplayKey, type Level } from "./level.ts";

const keys = new WeakMap<Cell, string>();

/** A level is mostly the same few cells over and over, and they never change. */
function keyOfCell(cell: Cell | null): string {
  if (!cell) return "";
  let key = keys.get(cell);
  if (key === undefined) keys.set(cell, key = gameplayKey(cell));
  return key;
}

/** Equal for two levels that play alike, whatever their names and colours and however their files were saved. */
export function gameplayText({ descent, boss, streak, dropRate, cells }: Level): string {
  return [descent, boss, streak, dropRate, ...cells.map((row) => row.map(keyOfCell).join(","))].join(";");
}

const hashes = new WeakMap<readonly Level[], string>();

/** Worked out once for each list, which therefore must not change. */
export function hashLevelSet(levels: readonly Level[]): string {
  if (!hashes.has(levels)) hashes.set(levels, fingerprint(levels.map(gameplayText).join("\n")));
  return hashes.get(levels)!;
}
