import { toTicks } from "../game/field.ts";
import { createGame, type Game, type GameOptions } from "../game/game.ts";
import { LATEST_RULES } from "../game/rules.ts";
import { createBot } from "./bot.ts";

const SURVIVAL_SECONDS = 600;

/** The best bot plays a whole game. It quits after `mostSeconds`, or after ten minutes where a game has no end. */
export function autoplay(options: GameOptions, mostSeconds?: number): Game {
  const game = createGame(options);
  const { state } = game;
  const bot = createBot({ seed: state.seed });
  const lastTick = toTicks(mostSeconds ?? (LATEST_RULES.modes[state.mode].countsSaves ? SURVIVAL_SECONDS : Infinity));
  while (state.outcome === "unfinished") game.step(state.tick + 1 >= lastTick ? { quit: true } : bot.input(state));
  return game;
}
