// The best bot plays whole games.
import { createBot } from "../../core/bot/bot.ts";
import { TICKS_PER_SECOND } from "../../core/engine/field.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/engine/tuning.ts";
import { createGame } from "../../core/game/create_game.ts";
import { LATEST_RULES } from "../../core/rules/lookup.ts";
import type { ModeName } from "../../core/rules/names.ts";
import { markdownTable } from "../statistics.ts";
import { seedsUpTo } from "./players.ts";

const MODES_WITH_AN_END: ModeName[] = ["campaign", "invasion", "shuffle"];

const STALL_SECONDS = 30;

function playBest(mode: ModeName, difficulty: Difficulty, seed: number): { won: boolean; lull: number; where: string } {
  const { state, step } = createGame({ rules: LATEST_RULES, mode, difficulty, seed });
  const bot = createBot({ seed });
  let [last, lull, where] = [0, 0, ""];
  while (state.outcome === "unfinished") {
    const { level, bricksLeft } = state;
    const events = step(bot.input(state));
    if (!events.some(({ type }) => type === "brick-destroyed" || type === "boss-hit" || type === "game-over")) continue;
    if (state.tick - last > lull) {
      lull = state.tick - last;
      where = `${mode}, ${difficulty}, seed ${seed}: level ${level} with ${bricksLeft} bricks left, from tick ${last}`;
    }
    last = state.tick;
  }
  return { won: state.outcome === "won", lull: lull / TICKS_PER_SECOND, where };
}

export function reportWins(seeds = 10): void {
  const rows = MODES_WITH_AN_END.map((mode) => [
    mode,
    ...DIFFICULTIES.map((difficulty) => seedsUpTo(seeds).filter((seed) => playBest(mode, difficulty, seed).won).length),
  ]);
  console.log(`Wins of the best bot, of ${seeds}\n\n${markdownTable(["mode", ...DIFFICULTIES], rows)}`);
}

export function reportStalls(seeds = 300): void {
  const games = seedsUpTo(seeds)
    .map((seed) => playBest(MODES_WITH_AN_END[seed % 3], DIFFICULTIES[Math.floor(seed / 3) % 3], seed))
    .sort((one, other) => other.lull - one.lull);
  const stalled = games.filter((game) => game.lull > STALL_SECONDS).length;
  console.log(`${seeds} games ended, ${games.filter((game) => game.won).length} of them won.`);
  console.log(`${stalled} went over ${STALL_SECONDS} s with no brick destroyed and no boss hurt. The longest lulls:`);
  for (const { lull, where } of games.slice(0, 5)) console.log(`  ${lull.toFixed(1)} s in ${where}`);
}
