// The campaign, a level at a time.
import type { Trial } from "../../core/bot/trial.ts";
import { DIFFICULTIES } from "../../core/engine/tuning.ts";
import { setupOf } from "../../core/game/setup.ts";
import { type Level, MAX_LIVES } from "../../core/levels/level.ts";
import { mean, percentile } from "../../core/math/statistics.ts";
import { LATEST_RULES } from "../../core/rules/lookup.ts";
import { markdownTable } from "../markdown_table.ts";
import { medianOf, trialsOf } from "./trials.ts";

const CAMPAIGN = setupOf({ rules: LATEST_RULES }).levels;

function meanOf(games: readonly Trial[], key: "seconds" | "lastBricksSeconds" | "livesLost" | "stars"): number {
  return mean(games.map((game) => game[key]));
}

interface Measured {
  readonly level: Level;
  readonly games: readonly Trial[];
  /** The best bot's median score over the human-like one's. */
  readonly edge: number;
}

function rowOf(name: string, levels: readonly Measured[]): string[] {
  const games = levels.flatMap(({ games }) => games);
  const medians = levels.map(({ games }) => medianOf(games, "seconds").toFixed(0)).map(Number);
  return [
    name,
    [...new Set([Math.min(...medians), Math.max(...medians)])].join(" to "),
    `${(100 * meanOf(games, "lastBricksSeconds") / meanOf(games, "seconds")).toFixed(1)}%`,
    meanOf(games, "livesLost").toFixed(2),
    Math.max(...levels.filter(({ level }) => !level.boss).map(({ games }) => meanOf(games, "livesLost")), 0).toFixed(2),
    meanOf(games, "stars").toFixed(1),
    percentile(levels.map(({ edge }) => edge), 50).toFixed(2),
  ];
}

export async function reportLevels(seeds = 100): Promise<void> {
  // With lives to spare, only a descent can end an attempt early.
  const options = CAMPAIGN.map((level) => ({ rules: LATEST_RULES, levels: [{ ...level, lives: MAX_LIVES }] }));
  const [human, best] = await trialsOf({ bots: ["human", "best"], games: options, seeds });
  const measured = CAMPAIGN.map((level, at): Measured => ({
    level,
    games: human[at],
    edge: medianOf(best[at], "score") / medianOf(human[at], "score"),
  }));
  const columns = ["median s", "last five", "lives lost", "most, boss aside", "stars", "best bot's score"];
  const worlds = [...Map.groupBy(measured, ({ level }) => level.theme!)];
  console.log(`The human-like bot on medium, over ${seeds} seeds\n`);
  console.log(
    markdownTable(["level", ...columns], measured.map((one, at) => rowOf(`${at + 1} ${one.level.name}`, [one]))),
  );
  console.log(
    `\n${markdownTable(["world", ...columns], [...worlds.map((world) => rowOf(...world)), rowOf("all", measured)])}`,
  );
  const games = measured.flatMap(({ games }) => games);
  console.log(`\nLost to descent: ${games.filter((game) => !game.won).length} of ${games.length}`);
}

/** The best bot meets each boss with the usual three lives. */
export async function reportBosses(seeds = 30): Promise<void> {
  const rows: string[][] = [];
  for (const level of CAMPAIGN.filter(({ boss }) => boss)) {
    const games = DIFFICULTIES.map((difficulty) => ({ rules: LATEST_RULES, levels: [level], difficulty }));
    const [byDifficulty] = await trialsOf({ bots: ["best"], games, seeds });
    const times = byDifficulty.map((trials) => trials.filter(({ won }) => won).map(({ seconds }) => seconds));
    rows.push([level.name, ...times.map((won) => `${won.length} / ${Math.min(...won).toFixed(0)} s`)]);
  }
  console.log(`Wins of ${seeds} / the quickest\n\n${markdownTable(["boss", ...DIFFICULTIES], rows)}`);
}
