// The best bot plays whole games.
import type { Trial } from "../../core/bot/trial.ts";
import { DIFFICULTIES } from "../../core/engine/tuning.ts";
import { LATEST_RULES } from "../../core/rules/lookup.ts";
import type { ModeName } from "../../core/rules/names.ts";
import { markdownTable } from "../markdown_table.ts";
import { trialsOf } from "./trials.ts";

const MODES_WITH_AN_END: ModeName[] = ["campaign", "invasion", "shuffle"];
const MOST_HOURS = 2;

export async function reportWins(seeds = 5): Promise<void> {
  const rows: string[][] = [];
  for (const mode of MODES_WITH_AN_END) {
    const games = DIFFICULTIES.map((difficulty) => ({ rules: LATEST_RULES, mode, difficulty }));
    const [byDifficulty] = await trialsOf({ bots: ["best"], games, seeds, mostSeconds: MOST_HOURS * 3600 });
    const cellOf = (trials: Trial[]): string =>
      `${trials.filter(({ won }) => won).length} / ${
        Math.max(...trials.map(({ longestLull }) => longestLull)).toFixed(0)
      } s`;
    rows.push([mode, ...byDifficulty.map(cellOf)]);
  }
  console.log(`Wins of ${seeds} / the longest time with no brick destroyed and no boss hurt\n`);
  console.log(markdownTable(["mode", ...DIFFICULTIES], rows));
}
