import type { Difficulty } from "../core/engine/tuning.ts";
import type { Rules } from "../core/engine/world.ts";
import type { GameOptions } from "../core/game/setup.ts";
import { LATEST_RULES, rulesOf } from "../core/rules/lookup.ts";
import { DEFAULT_MODE, type ModeName } from "../core/rules/names.ts";
import { seedOfDay } from "../core/scores/days.ts";
import type { Arguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import { ownPath } from "./installation.ts";
import { loadLevelSet } from "./level_files.ts";

export function chosenRules(args: Arguments): Rules {
  return rulesOf(args.integer("rules", 1, LATEST_RULES) ?? LATEST_RULES);
}

/** The files of a version's own campaign. */
export function shippedFolder({ version }: Rules): string {
  return ownPath(version === 1 ? "levels" : "worlds");
}

/** The game that `--rules`, `--mode`, `--difficulty` and some level paths describe. */
export async function gameOptions(args: Arguments, levelPaths: readonly string[]): Promise<GameOptions> {
  const mode = args.text<ModeName>("mode");
  const rules = chosenRules(args);
  if (mode && !(mode in rules.modes)) throw new CliError(`rules ${rules.version} have no mode ${mode}`);
  if (mode && levelPaths.length > 0 && rules.modes[mode].generate) {
    throw new CliError(`${mode} makes its own levels: leave out the level files, or --mode`);
  }
  const difficulty = args.text<Difficulty>("difficulty");
  const { isDaily, difficulty: only = difficulty } = rules.modes[mode ?? DEFAULT_MODE];
  if (difficulty && difficulty !== only) {
    throw new CliError(`${mode} is always played on ${only}: leave out --difficulty`);
  }
  const seed = isDaily ? seedOfDay(new Date().toISOString()) : undefined;
  return { rules: rules.version, mode, difficulty, seed, levels: await loadLevelSet(levelPaths) };
}
