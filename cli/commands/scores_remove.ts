import { wholeNumber } from "../../core/data/checks.ts";
import { checkName } from "../../core/scores/entries.ts";
import {
  type Board,
  BOARD_SIZE,
  type ScoreEntry,
  type ScoreTable,
  topScores,
  withEntries,
} from "../../core/scores/table.ts";
import { count, quote } from "../../core/text/wording.ts";
import { type Arguments, type Command, formatFlag } from "../arguments.ts";
import { CliError, FINDINGS, FINE } from "../errors.ts";
import { describeBoard } from "../reporters/scores.ts";
import { FILTER_FLAGS, matchingBoards } from "../scores/boards.ts";
import { ScoreStore } from "../scores/store.ts";
import { harmless, inform, print, printJson } from "../terminal.ts";

const FLAGS = { ...FILTER_FLAGS, yes: { about: "do not ask first" }, format: formatFlag() };

/** By value, since others may have moved the ranks while the user was being asked. */
function without(table: ScoreTable, doomed: Board): ScoreTable {
  const entries = [...topScores(table, doomed)];
  for (const entry of doomed.entries) {
    const index = entries.findIndex((other) => JSON.stringify(other) === JSON.stringify(entry));
    if (index >= 0) entries.splice(index, 1);
  }
  return withEntries(table, doomed, entries);
}

function isConfirmed(doomed: readonly Board[], total: string): boolean {
  for (const board of doomed) {
    inform(describeBoard(board));
    for (const { name, score } of board.entries) inform(`  ${harmless(name)}  ${score}`);
  }
  if (!Deno.stdin.isTerminal()) {
    throw new CliError(`nothing was removed: pass --yes to remove ${total} without being asked`);
  }
  return confirm(`Remove ${total}?`);
}

async function remove(args: Arguments, store: ScoreStore, doomed: readonly Board[]): Promise<number> {
  const removed = doomed.flatMap((board) => board.entries).length;
  const total = count(removed, "score");
  if (removed > 0 && !args.has("yes") && !isConfirmed(doomed, total)) {
    inform("Nothing was removed.");
    return FINDINGS;
  }
  if (removed > 0) await store.update((table) => ({ table: doomed.reduce(without, table) }));
  if (args.text("format") === "json") printJson({ removed, boards: doomed });
  else print(`Removed ${total} from ${harmless(store.path)}`);
  return FINE;
}

export const scoresRemove: Command = {
  name: "scores remove",
  operands: "[NAME [SCORE]] [--rank N]",
  operandCount: [0, 2],
  about: "Removes a player's scores, one of them, or the one at a rank.",
  flags: { rank: { value: "N", about: "the rank, on the one board that the flags pick" }, ...FLAGS },
  example: "breakout scores remove Ada 12500 --yes",
  async run(args): Promise<number> {
    const [typedName, typedScore] = args.operands;
    const rank = args.integer("rank", 1, BOARD_SIZE);
    if (typedName === undefined && rank === undefined) throw new CliError("say what to remove: a NAME, or --rank N");
    const name = typedName === undefined ? undefined : checkName(typedName);
    const score = typedScore === undefined ? undefined : wholeNumber(typedScore, "SCORE");
    const fits = (entry: ScoreEntry, index: number): boolean =>
      entry.name === (name ?? entry.name) && entry.score === (score ?? entry.score) &&
      index + 1 === (rank ?? index + 1);

    const store = ScoreStore.of(args);
    const doomed = (await matchingBoards(args, await store.read()))
      .map((board) => ({ ...board, entries: board.entries.filter(fits) })).filter((board) => board.entries.length > 0);
    if (doomed.length === 0) {
      const wanted = [name && `by ${quote(name)}`, typedScore && `of ${score}`, rank && `at rank ${rank}`].filter(
        Boolean,
      );
      const advice = /^\d+$/.test(name ?? "")
        ? `for a rank, write --rank ${name}`
        : '"scores list" shows what is there';
      throw new CliError(`${store.path} has no score ${wanted.join(" ")}; ${advice}`);
    }
    if (rank && doomed.length > 1) {
      throw new CliError(
        `${doomed.length} boards have a rank ${rank}: pick one with --mode, --difficulty, --levels or --set`,
      );
    }
    return remove(args, store, doomed);
  },
};

export const scoresClear: Command = {
  name: "scores clear",
  operands: "",
  operandCount: [0, 0],
  about: "Removes every board, or those that the flags pick.",
  flags: FLAGS,
  example: "breakout scores clear --mode survival --yes",
  async run(args): Promise<number> {
    const store = ScoreStore.of(args);
    return remove(args, store, await matchingBoards(args, await store.read()));
  },
};
