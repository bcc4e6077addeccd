import { wholeNumber } from "../../core/data/checks.ts";
import { checkName } from "../../core/scores/entries.ts";
import type { Board } from "../../core/scores/table.ts";
import { harmless } from "../../core/text/harmless.ts";
import { count, quote } from "../../core/text/wording.ts";
import { type Arguments, type Command, formatFlag } from "../arguments.ts";
import { CliError, FINDINGS, FINE } from "../errors.ts";
import { describeBoard } from "../reporters/scores.ts";
import { FILTER_FLAGS, matchingBoards } from "../scores/boards.ts";
import type { Ledger } from "../scores/ledger.ts";
import { openLedger } from "../scores/open_ledger.ts";
import { inform, print, printJson } from "../terminal.ts";

const FLAGS = { ...FILTER_FLAGS, yes: { about: "do not ask first" }, format: formatFlag() };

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

/** Asks first. `removal` gives how many entries went. */
async function remove(
  args: Arguments,
  ledger: Ledger,
  doomed: readonly Board[],
  total: number,
  removal: () => Promise<number>,
): Promise<number> {
  if (total > 0 && !args.has("yes") && !isConfirmed(doomed, count(total, "score"))) {
    inform("Nothing was removed.");
    return FINDINGS;
  }
  const removed = total > 0 ? await removal() : 0;
  if (args.text("format") === "json") printJson({ removed, boards: doomed });
  else print(`Removed ${count(removed, "score")} from ${harmless(ledger.name)}`);
  return FINE;
}

export const scoresRemove: Command = {
  name: "scores remove",
  operands: "[NAME [SCORE]] [--rank N] [--id ID]",
  operandCount: [0, 2],
  about: "Removes a player's scores, one of them, or the one at a rank or with an id.",
  flags: {
    rank: { value: "N", about: "the rank, on the one board that the flags pick" },
    id: { value: "ID", about: "the entry's id, as GET /scores gives it" },
    ...FLAGS,
  },
  example: "breakout scores remove Ada 12500 --yes",
  async run(args): Promise<number> {
    const [typedName, typedScore] = args.operands;
    const [rank, id] = [args.integer("rank", 1), args.text("id")];
    if (typedName === undefined && rank === undefined && !id) {
      throw new CliError("say what to remove: a NAME, --rank N or --id ID");
    }
    const name = typedName === undefined ? undefined : checkName(typedName);
    const score = typedScore === undefined ? undefined : wholeNumber(typedScore, "SCORE");
    await using ledger = await openLedger(args);
    const doomed: Board[] = [];
    for (const board of await matchingBoards(args, ledger)) {
      const found = await ledger.select(board, { name, score, rank, id });
      if (found.entries.length > 0) doomed.push(found);
    }
    if (doomed.length === 0) {
      const wanted = [
        name && `by ${quote(name)}`,
        typedScore && `of ${score}`,
        rank && `at rank ${rank}`,
        id && `with the id ${quote(id)}`,
      ].filter(
        Boolean,
      );
      const advice = /^\d+$/.test(name ?? "")
        ? `for a rank, write --rank ${name}`
        : '"scores list" shows what is there';
      throw new CliError(`${ledger.name} has no score ${wanted.join(" ")}; ${advice}`);
    }
    if (rank && doomed.length > 1) {
      throw new CliError(
        `${doomed.length} boards have a rank ${rank}: pick one with --mode, --difficulty, --levels or --set`,
      );
    }
    const { length } = doomed.flatMap((board) => board.entries);
    return await remove(args, ledger, doomed, length, () => ledger.remove(doomed).then(() => length));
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
    await using ledger = await openLedger(args);
    const boards = await matchingBoards(args, ledger);
    return await remove(args, ledger, boards, await ledger.count(boards), () => ledger.clear(boards));
  },
};
