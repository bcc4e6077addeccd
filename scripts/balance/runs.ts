// Whole runs, with perks picked at random.
import { autoplay } from "../../core/bot/autoplay.ts";
import { createBot } from "../../core/bot/bot.ts";
import { createWorld } from "../../core/engine/create_world.ts";
import { TICKS_PER_SECOND } from "../../core/engine/field.ts";
import { DIFFICULTIES } from "../../core/engine/tuning.ts";
import type { PerkType } from "../../core/engine/world.ts";
import { gameOf } from "../../core/game/game.ts";
import { setupOf } from "../../core/game/setup.ts";
import { type Level, MAX_LIVES } from "../../core/levels/level.ts";
import { createLinter } from "../../core/levels/lint/linter.ts";
import { readLevelFile } from "../../core/levels/read/parse.ts";
import { formatLevels } from "../../core/levels/write.ts";
import { LATEST_RULES, latestRules } from "../../core/rules/lookup.ts";
import { markdownTable, percentile } from "../statistics.ts";
import { HUMAN_LIKE, seedsUpTo } from "./players.ts";

/** Nearly every run gets this far, so these picks say nothing of how well it was going. */
const EARLY_PICKS = 4;
const TOP_SCORES = 10;

interface Run {
  readonly won: boolean;
  readonly minutes: number;
  readonly score: number;
  readonly picks: readonly string[];
}

const NO_PERK: PerkType = { id: 0, kind: "none", color: "", most: 1 };

/** On the wall `blankLevel`, whatever is picked does nothing. */
function playRun(seed: number, blankLevel?: number): Run {
  const world = createWorld(setupOf({ rules: LATEST_RULES, mode: "run", seed }));
  const { state, step } = gameOf(world);
  const bot = createBot({ ...HUMAN_LIKE, seed });
  const picks: string[] = [];
  let choosing = 0;
  while (state.outcome === "unfinished") {
    if (world.offer) choosing++;
    if (world.offer && state.level === blankLevel) world.offer = world.offer.map(() => NO_PERK);
    for (const { type, kind } of step(bot.input(state))) if (type === "perk-chosen") picks.push(kind);
  }
  return {
    won: state.outcome === "won",
    minutes: (state.tick - choosing) / TICKS_PER_SECOND / 60,
    score: state.score,
    picks,
  };
}

function medianOf(runs: readonly Run[], key: "score" | "minutes"): number {
  return percentile(runs.map((run) => run[key]), 50);
}

function winsOf(runs: readonly Run[]): number {
  return 100 * runs.filter(({ won }) => won).length / runs.length;
}

function signed(value: number): string {
  return `${value < 0 ? "" : "+"}${value.toFixed(1)}`;
}

export function reportRuns(seeds = 2000): void {
  const runs = seedsUpTo(seeds).map((seed) => playRun(seed));
  // Against another perk an average one moves nothing, however useful it is. So each is compared with none.
  const blanks = seedsUpTo(seeds / 2).map((seed) => playRun(seed, 1 + seed % EARLY_PICKS));
  const minutes = [runs, runs.filter(({ won }) => won)].map((some) => medianOf(some, "minutes").toFixed(1));
  console.log(`The human-like bot wins ${winsOf(runs).toFixed(1)}% of ${seeds} runs on medium.`);
  console.log(
    `The median run takes ${minutes[0]} minutes and scores ${medianOf(runs, "score")}; the median win takes ${
      minutes[1]
    }.`,
  );
  console.log(
    `\nRuns with a perk among their first ${EARLY_PICKS} picks, against ${blanks.length} with a blank pick there\n`,
  );
  const rows = Object.keys(latestRules().perkTypes!).map((kind) => {
    const some = runs.filter(({ picks }) => picks.slice(0, EARLY_PICKS).includes(kind));
    return [
      kind,
      some.length,
      `${signed(100 * (medianOf(some, "score") / medianOf(blanks, "score") - 1))}%`,
      signed(winsOf(some) - winsOf(blanks)),
    ];
  });
  console.log(markdownTable(["perk", "runs", "median score", "wins, points"], rows));
  const top = runs.toSorted((one, other) => other.score - one.score).slice(0, TOP_SCORES);
  console.log(
    `\n${markdownTable(["top score", "perks"], top.map(({ score, picks }) => [score, picks.toSorted().join(" ")]))}`,
  );
}

/** The linter's check for sealed bricks and for room, on every wall; the best bot on one seed in twenty. */
export function reportWalls(seeds = 10_000): void {
  const faults = seedsUpTo(seeds).flatMap((seed) => faultsOfWalls(seed, seed % 20 === 0));
  console.log([`${faults.length} faults in the walls of ${seeds} seeds.`, ...faults.slice(0, 20)].join("\n"));
}

export function faultsOfWalls(seed: number, isPlayed: boolean): string[] {
  const difficulty = DIFFICULTIES[seed % 3];
  const { levels } = createWorld(setupOf({ rules: LATEST_RULES, mode: "run", difficulty, seed }));
  const file = readLevelFile(formatLevels(levels));
  createLinter()(file, "");
  const isLost = (level: Level): boolean =>
    autoplay({ rules: LATEST_RULES, levels: [{ ...level, lives: MAX_LIVES }], difficulty }, 900).state.outcome !==
      "won";
  const lost = isPlayed ? levels.filter(isLost).map(({ name }) => `${name} was not cleared`) : [];
  return [...file.report.diagnostics.map(({ message }) => message), ...lost].map((fault) => `seed ${seed}: ${fault}`);
}
