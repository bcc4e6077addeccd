// What makes two levels, or two sets, the same to play.
import { fingerprint } from "../math/mix.ts";
import { gameplayKey, type Level } from "./level.ts";

/** Equal for two levels that play alike, whatever their names and colours and however their files were saved. */
export function gameplayText({ descent, boss, streak, dropRate, cells }: Level): string {
  return [descent, boss, streak, dropRate, ...cells.map((row) => row.map(gameplayKey).join(","))].join(";");
}

const hashes = new WeakMap<readonly Level[], string>();

/** Worked out once for each list, which therefore must not change. */
export function hashLevelSet(levels: readonly Level[]): string {
  if (!hashes.has(levels)) hashes.set(levels, fingerprint(levels.map(gameplayText).join("\n")));
  return hashes.get(levels)!;
}
