import { createBot } from "../../core/bot/bot.ts";
import { toTicks } from "../../core/engine/field.ts";
import { createGame } from "../../core/game/create_game.ts";
import type { GameOptions } from "../../core/game/setup.ts";
import { parseLevels } from "../../core/levels/read/parse.ts";
import type { Replay } from "../../core/replay/replay.ts";

/** The bot's game, with a hand that trembles so that the input changes on every other tick. */
export function recordTrembling(options: GameOptions, minutes: number): Replay {
  const { state, step, toReplay } = createGame(options);
  const bot = createBot();
  let target = 0;
  while (state.outcome === "unfinished" && state.tick < toTicks(minutes * 60)) {
    const input = bot.input(state);
    if (state.tick % 2 === 0) target = input.target! + (state.tick % 4 === 0 ? 0.25 : -0.25);
    step({ target, action: input.action, cheat: state.lives < 2 ? "life" : undefined });
  }
  return toReplay();
}

export function wallOf(side: number, symbol: string, copies = 1, dropRate: number | null = null): GameOptions {
  const { levels } = parseLevels(`${new Array(side).fill(symbol).join(" ")}\n`.repeat(side));
  return { levels: new Array(copies).fill({ ...levels[0], dropRate }) };
}
