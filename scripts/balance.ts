// Has bots play many seeds, to tune the rules and the levels by. `deno task balance [levels|wins|stalls] [SEEDS]`
import { TICKS_PER_SECOND } from "../core/engine/field.ts";
import { DIFFICULTIES } from "../core/engine/tuning.ts";
import { setupOf } from "../core/game/setup.ts";
import { LATEST_RULES } from "../core/rules/lookup.ts";
import { type BotOptions, createBot, createGame, type Difficulty, type Level, type ModeName } from "../mod.ts";
import { markdownTable, mean, percentile } from "./statistics.ts";

const HUMAN_LIKE: BotOptions = { delay: 200, error: 2.2 };
const MODES_WITH_AN_END: ModeName[] = ["campaign", "invasion", "shuffle"];
const STALL_SECONDS = 30;
const CAMPAIGN = setupOf({ rules: LATEST_RULES }).levels;

function seedsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Lost lives are topped up, so that only a descent can end the attempt early. */
function playLevel(
  level: Level,
  difficulty: Difficulty,
  seed: number,
): { seconds: number; lost: number; won: boolean } {
  const { state, step } = createGame({ rules: LATEST_RULES, levels: [level], difficulty, seed });
  const bot = createBot({ ...HUMAN_LIKE, seed });
  let lost = 0;
  while (state.outcome === "unfinished") {
    const events = step({ ...bot.input(state), cheat: state.lives < 2 ? "life" : undefined });
    lost += events.filter((event) => event.type === "life-lost").length;
  }
  return { seconds: state.tick / TICKS_PER_SECOND, lost, won: state.outcome === "won" };
}

function reportLevels(seeds = 30): void {
  const results = CAMPAIGN.map((level) =>
    DIFFICULTIES.map((difficulty) => seedsUpTo(seeds).map((seed) => playLevel(level, difficulty, seed)))
  );
  const times = (games: { seconds: number }[]): number[] => games.map((game) => game.seconds);
  const rows = results.map((byDifficulty, index) => [
    `${index + 1} ${CAMPAIGN[index].name}`,
    ...byDifficulty.map((games) =>
      `${percentile(times(games), 50).toFixed(0)} / ${percentile(times(games), 100).toFixed(0)} / ` +
      mean(games.map((game) => game.lost)).toFixed(1)
    ),
  ]);
  const totals = DIFFICULTIES.map((_, column) => {
    const levels = results.map((byDifficulty) => byDifficulty[column]);
    const median = percentile(levels.map((games) => percentile(times(games), 50)), 50);
    const lost = mean(levels.flat().map((game) => game.lost));
    return `${median.toFixed(0)} / ${percentile(times(levels.flat()), 100).toFixed(0)} / ${lost.toFixed(2)}`;
  });
  console.log(`Median seconds / longest seconds / mean lives lost, over ${seeds} seeds\n`);
  console.log(markdownTable(["level", ...DIFFICULTIES], [...rows, ["all", ...totals]]));
  console.log(`\nLost to descent: ${results.flat(2).filter((game) => !game.won).length} of ${results.flat(2).length}`);
}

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

function reportWins(seeds = 10): void {
  const rows = MODES_WITH_AN_END.map((mode) => [
    mode,
    ...DIFFICULTIES.map((difficulty) => seedsUpTo(seeds).filter((seed) => playBest(mode, difficulty, seed).won).length),
  ]);
  console.log(`Wins of the best bot, of ${seeds}\n\n${markdownTable(["mode", ...DIFFICULTIES], rows)}`);
}

function reportStalls(seeds = 1000): void {
  const games = seedsUpTo(seeds)
    .map((seed) => playBest(MODES_WITH_AN_END[seed % 3], DIFFICULTIES[Math.floor(seed / 3) % 3], seed))
    .sort((one, other) => other.lull - one.lull);
  const stalled = games.filter((game) => game.lull > STALL_SECONDS).length;
  console.log(`${seeds} games ended, ${games.filter((game) => game.won).length} of them won.`);
  console.log(`${stalled} went over ${STALL_SECONDS} s with no brick destroyed and no boss hurt. The longest lulls:`);
  for (const { lull, where } of games.slice(0, 5)) console.log(`  ${lull.toFixed(1)} s in ${where}`);
}

const REPORTS = new Map([["levels", reportLevels], ["wins", reportWins], ["stalls", reportStalls]]);
const [name = "levels", seeds] = Deno.args;
const report = REPORTS.get(name);
if (!report || (seeds !== undefined && !/^[1-9]\d*$/.test(seeds))) {
  console.error(`Usage: deno task balance [${[...REPORTS.keys()].join("|")}] [SEEDS]`);
  Deno.exit(2);
}
report(seeds === undefined ? undefined : Number(seeds));
