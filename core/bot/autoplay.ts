import { TICKS_PER_SECOND, toTicks } from "../engine/field.ts";
import { createGame } from "../game/create_game.ts";
import type { Game } from "../game/game.ts";
import type { GameOptions } from "../game/setup.ts";
import type { GameState } from "../game/state.ts";
import { rulesOf } from "../rules/lookup.ts";
import { createBot } from "./bot.ts";

const SURVIVAL_SECONDS = 600;

/** The best bot plays a whole game. It quits after `mostSeconds`, or after ten minutes where a game has no end. */
export function autoplay(options: GameOptions, mostSeconds?: number, eachSecond?: (state: GameState) => void): Game {
  const game = createGame(options);
  const { state } = game;
  const bot = createBot({ seed: state.seed });
  const lastTick = toTicks(
    mostSeconds ?? (rulesOf(state.rules).modes[state.mode].isEndless ? SURVIVAL_SECONDS : Infinity),
  );
  while (state.outcome === "unfinished") {
    game.step(state.tick + 1 >= lastTick ? { quit: true } : bot.input(state));
    if (state.tick % TICKS_PER_SECOND === 0) eachSecond?.(state);
  }
  return game;
}
