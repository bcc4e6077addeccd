// One game by a bot, and what can be measured of it.
import { TICKS_PER_SECOND, toTicks } from "../engine/field.ts";
import type { Game } from "../game/game.ts";
import type { Bot, BotOptions } from "./bot.ts";

/** It reacts and aims about as a practised player does. */
export const HUMAN_LIKE: BotOptions = { delay: 200, error: 2.2 };
const LAST_BRICKS = 5;

export interface Trial {
  readonly won: boolean;
  readonly score: number;
  readonly livesLost: number;
  /** Choosing perks does not count. */
  readonly seconds: number;
  /** Those with one to five bricks left. */
  readonly lastBricksSeconds: number;
  /** The longest time with no brick destroyed and no boss hurt. */
  readonly longestLull: number;
  /** Of the last level, or 0. */
  readonly stars: number;
  /** In the order of their picking. */
  readonly perks: readonly string[];
}

/** Plays until the game ends, or for `mostSeconds`, and yields each tick before it. A bot's cheats are left out. */
export function* runTrial({ state, step }: Game, bot: Bot, mostSeconds: number): Generator<number, Trial> {
  const perks: string[] = [];
  let [livesLost, played, lastBricks, lull, longestLull] = [0, 0, 0, 0, 0];
  for (let tick = 0; tick < toTicks(mostSeconds) && state.outcome === "unfinished"; tick++) {
    yield tick;
    const { offer, bricksLeft } = state;
    if (!offer) played++;
    if (bricksLeft > 0 && bricksLeft <= LAST_BRICKS) lastBricks++;
    longestLull = Math.max(longestLull, ++lull);
    const { target, move, action, choose, quit } = bot.input(state) ?? {};
    for (const { type, kind } of step({ target, move, action, choose, quit })) {
      if (type === "life-lost") livesLost++;
      else if (type === "perk-chosen") perks.push(kind);
      else if (type === "brick-destroyed" || type === "boss-hit") lull = 0;
    }
  }
  return {
    won: state.outcome === "won",
    score: state.score,
    livesLost,
    seconds: played / TICKS_PER_SECOND,
    lastBricksSeconds: lastBricks / TICKS_PER_SECOND,
    longestLull: longestLull / TICKS_PER_SECOND,
    stars: state.tally?.stars ?? 0,
    perks,
  };
}

export function playTrial(game: Game, bot: Bot, mostSeconds: number, beforeTick?: (tick: number) => void): Trial {
  for (const trial = runTrial(game, bot, mostSeconds);;) {
    const { done, value } = trial.next();
    if (done) return value;
    beforeTick?.(value);
  }
}
