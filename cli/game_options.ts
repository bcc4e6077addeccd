import type { GameOptions } from "../core/game/game.ts";
import type { ModeName } from "../core/game/modes.ts";
import { LATEST_RULES } from "../core/game/rules.ts";
import type { Difficulty } from "../core/game/tuning.ts";
import type { Arguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import { loadLevelSet } from "./level_files.ts";

/** The game that `--mode`, `--difficulty` and some level paths describe. */
export async function gameOptions(args: Arguments, levelPaths: readonly string[]): Promise<GameOptions> {
  const mode = args.text<ModeName>("mode");
  if (mode && levelPaths.length > 0 && LATEST_RULES.modes[mode].generate) {
    throw new CliError(`${mode} makes its own levels: leave out the level files, or --mode`);
  }
  return { mode, difficulty: args.text<Difficulty>("difficulty"), levels: await loadLevelSet(levelPaths) };
}
