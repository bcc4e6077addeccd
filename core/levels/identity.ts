// What makes two levels, or two sets, the same to play.
import { fingerprint } from "../math/mix.ts";
import { type Cell, gameplayKey, type Level, USUAL_LIVES } from "./level.ts";

const keys = new WeakMap<Cell, string>();

/** A level is mostly the same few cells over and over, and they never change. */
function keyOfCell(cell: Cell | null): string {
  if (!cell) return "";
  let key = keys.get(cell);
  if (key === undefined) keys.set(cell, key = gameplayKey(cell));
  return key;
}

/** Equal for two levels that play alike, whatever their names and colours and however their files were saved. */
export function gameplayText(level: Level): string {
  const { descent, boss, streak, dropRate, cells, speed, drifters, bossKind, latent } = level;
  const pinned = latent?.map(({ row, column, drop, bonus }) => [row, column, drop, bonus]);
  // Empty for a level of format 1, whose hash is on users' score boards.
  const extras = JSON.stringify({ speed, drifters, bossKind, pinned }).slice(1, -1);
  return [descent, boss, streak, dropRate, ...cells.map((row) => row.map(keyOfCell).join(","))].join(";") + extras;
}

const hashes = new WeakMap<readonly Level[], string>();

/** Worked out once for each list, which therefore must not change. */
export function hashLevelSet(levels: readonly Level[]): string {
  if (!hashes.has(levels)) {
    const lives = levels[0]?.lives ?? USUAL_LIVES;
    hashes.set(levels, fingerprint([...levels.map(gameplayText), ...lives === USUAL_LIVES ? [] : [lives]].join("\n")));
  }
  return hashes.get(levels)!;
}
