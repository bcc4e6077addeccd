// The campaign, a level at a time.
import { autoplay } from "../../core/bot/autoplay.ts";
import { type BotOptions, createBot } from "../../core/bot/bot.ts";
import { TICKS_PER_SECOND } from "../../core/engine/field.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/engine/tuning.ts";
import { createGame } from "../../core/game/create_game.ts";
import { setupOf } from "../../core/game/setup.ts";
import { type Level, MAX_LIVES } from "../../core/levels/level.ts";
import { LATEST_RULES } from "../../core/rules/lookup.ts";
import { markdownTable, mean, percentile } from "../statistics.ts";
import { BEST, HUMAN_LIKE, seedsUpTo } from "./players.ts";

const CAMPAIGN = setupOf({ rules: LATEST_RULES }).levels;
const LAST_BRICKS = 5;

interface Played {
  readonly seconds: number;
  readonly lastSeconds: number;
  readonly lost: number;
  readonly score: number;
  readonly stars: number;
  readonly won: boolean;
}

/** With lives to spare, so that only a descent can end the attempt early. */
function playLevel(level: Level, player: BotOptions, difficulty: Difficulty, seed: number): Played {
  const { state, step } = createGame({
    rules: LATEST_RULES,
    levels: [{ ...level, lives: MAX_LIVES }],
    difficulty,
    seed,
  });
  const bot = createBot({ ...player, seed });
  let [lost, lastTicks] = [0, 0];
  while (state.outcome === "unfinished") {
    if (state.bricksLeft > 0 && state.bricksLeft <= LAST_BRICKS) lastTicks++;
    lost += step(bot.input(state)).filter((event) => event.type === "life-lost").length;
  }
  const [seconds, lastSeconds] = [state.tick, lastTicks].map((ticks) => ticks / TICKS_PER_SECOND);
  return {
    seconds,
    lastSeconds,
    lost,
    score: state.score,
    stars: state.tally?.stars ?? 0,
    won: state.outcome === "won",
  };
}

function medianOf(games: readonly Played[], key: "seconds" | "score"): number {
  return percentile(games.map((game) => game[key]), 50);
}

function meanOf(games: readonly Played[], key: "seconds" | "lastSeconds" | "lost" | "stars"): number {
  return mean(games.map((game) => game[key]));
}

interface Measured {
  readonly level: Level;
  readonly games: readonly Played[];
  /** The best bot's median score over the human-like one's. */
  readonly edge: number;
}

function rowOf(name: string, levels: readonly Measured[]): string[] {
  const games = levels.flatMap(({ games }) => games);
  const medians = levels.map(({ games }) => medianOf(games, "seconds").toFixed(0)).map(Number);
  return [
    name,
    [...new Set([Math.min(...medians), Math.max(...medians)])].join(" to "),
    `${(100 * meanOf(games, "lastSeconds") / meanOf(games, "seconds")).toFixed(1)}%`,
    meanOf(games, "lost").toFixed(2),
    Math.max(...levels.filter(({ level }) => !level.boss).map(({ games }) => meanOf(games, "lost")), 0).toFixed(2),
    meanOf(games, "stars").toFixed(1),
    percentile(levels.map(({ edge }) => edge), 50).toFixed(2),
  ];
}

export function reportLevels(seeds = 100): void {
  const measured = CAMPAIGN.map((level): Measured => {
    const [games, best] = [HUMAN_LIKE, BEST].map((player) =>
      seedsUpTo(seeds).map((seed) => playLevel(level, player, "medium", seed))
    );
    return { level, games, edge: medianOf(best, "score") / medianOf(games, "score") };
  });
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
export function reportBosses(seeds = 30): void {
  const rows = CAMPAIGN.filter(({ boss }) => boss).map((level) => [
    level.name,
    ...DIFFICULTIES.map((difficulty) => {
      const games = seedsUpTo(seeds).map((seed) =>
        autoplay({ rules: LATEST_RULES, levels: [level], difficulty, seed }).state
      );
      const times = games.filter(({ outcome }) => outcome === "won").map(({ tick }) => tick / TICKS_PER_SECOND);
      return `${times.length} / ${Math.min(...times).toFixed(0)} s`;
    }),
  ]);
  console.log(`Wins of ${seeds} / the quickest\n\n${markdownTable(["boss", ...DIFFICULTIES], rows)}`);
}
