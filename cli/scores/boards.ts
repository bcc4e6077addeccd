// The flags that pick boards.
import { RULES_VERSIONS } from "../../core/rules/versions.ts";
import { boardFor } from "../../core/scores/board_for.ts";
import type { Board, BoardId } from "../../core/scores/table.ts";
import { type Arguments, DIFFICULTY_FLAG, type Flag, MODE_FLAG, RULES_FLAG } from "../arguments.ts";
import { gameOptions } from "../game_options.ts";
import { loadLevelSet } from "../level_files.ts";
import type { Ledger } from "./ledger.ts";
import { STORE_FLAGS } from "./open_ledger.ts";

export const BOARD_FLAGS: Readonly<Record<string, Flag>> = {
  ...STORE_FLAGS,
  rules: RULES_FLAG,
  mode: MODE_FLAG,
  difficulty: DIFFICULTY_FLAG,
  levels: { value: "PATH", about: "the level set; may be repeated" },
};

/** For the commands that work on boards which exist, and whose level files may be long gone. */
export const FILTER_FLAGS: Readonly<Record<string, Flag>> = {
  ...BOARD_FLAGS,
  set: { value: "HASH", about: 'the level set, by the start of the hash that "scores list" shows' },
  rules: { value: "N", about: "the rules version" },
};

/** The one board to add to: the shipped campaign on medium, unless the flags say otherwise. */
export async function chosenBoard(args: Arguments): Promise<BoardId> {
  return boardFor(await gameOptions(args, args.all("levels")));
}

/** Every board that fits the flags given. */
export async function matchingBoards(args: Arguments, ledger: Ledger): Promise<Board[]> {
  const levels = await loadLevelSet(args.all("levels"));
  // Older rules play a level's fallbacks, which have a hash of their own.
  const sets = levels
    ? RULES_VERSIONS.map(({ version }) => boardFor({ rules: version, levels }).set)
    : [args.text("set") ?? ""];
  const [mode, difficulty, rules] = [args.text("mode"), args.text("difficulty"), args.integer("rules", 1)];
  return (await ledger.boards()).filter((board) =>
    sets.some((set) => board.set.startsWith(set)) && board.mode === (mode ?? board.mode) &&
    board.difficulty === (difficulty ?? board.difficulty) && board.rules === (rules ?? board.rules)
  );
}
