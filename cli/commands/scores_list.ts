import { type Command, formatFlag } from "../arguments.ts";
import { FINE } from "../errors.ts";
import { exists } from "../files.ts";
import { prettyBoard } from "../reporters/scores.ts";
import { FILTER_FLAGS, matchingBoards } from "../scores/boards.ts";
import { ScoreStore } from "../scores/store.ts";
import { harmless, inform, print, printJson } from "../terminal.ts";

export const scoresList: Command = {
  name: "scores list",
  operands: "",
  operandCount: [0, 0],
  about: "Shows the top ten of every board, or of those that the flags pick.",
  flags: { ...FILTER_FLAGS, format: formatFlag() },
  example: "breakout scores list --mode invasion",
  async run(args): Promise<number> {
    const store = ScoreStore.of(args);
    const boards = await matchingBoards(args, await store.read());
    const path = harmless(store.path);
    if (boards.length === 0) {
      inform(exists(store.path) ? `No such scores in ${path}` : `No scores yet: ${path} does not exist`);
    }
    if (args.text("format") === "json") printJson({ boards });
    else if (boards.length > 0) print(boards.map(prettyBoard).join("\n\n"));
    return FINE;
  },
};
