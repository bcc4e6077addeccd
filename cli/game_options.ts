import type { Difficulty } from "../core/engine/tuning.ts";
import type { GameOptions } from "../core/game/setup.ts";
import { LATEST_RULES, latestRules, type ModeName } from "../core/rules/lookup.ts";
import type { Arguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import { loadLevelSet } from "./level_files.ts";

/** The game that `--mode`, `--difficulty` and some level paths describe. */
export async function gameOptions(args: Arguments, levelPaths: readonly string[]): Promise<GameOptions> {
  const mode = args.text<ModeName>("mode");
  if (mode && levelPaths.length > 0 && latestRules().modes[mode].generate) {
    throw new CliError(`${mode} makes its own levels: leave out the level files, or --mode`);
  }
  const difficulty = args.text<Difficulty>("difficulty");
  return { rules: LATEST_RULES, mode, difficulty, levels: await loadLevelSet(levelPaths) };
}
