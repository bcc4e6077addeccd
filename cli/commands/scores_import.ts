import { orThrow } from "../../core/data/errors.ts";
import { MAX_SCORES_BYTES } from "../../core/scores/file.ts";
import { count } from "../../core/text/wording.ts";
import { type Command, formatFlag } from "../arguments.ts";
import { CliError, FINE } from "../errors.ts";
import { readBytes } from "../files.ts";
import { BOARD_FLAGS, chosenBoard } from "../scores/boards.ts";
import { mergeScores, readScores } from "../scores/import.ts";
import { updateAndTell } from "../scores/pushed_out.ts";
import { ScoreStore } from "../scores/store.ts";
import { harmless, inform, print, printJson } from "../terminal.ts";

export const scoresImport: Command = {
  name: "scores import",
  operands: "FILE",
  operandCount: [1, 1],
  about: 'Adds the scores of another score file, CSV, TSV, a JSON list, or lines such as "Ada 12500".\n' +
    "Rows that name no board go to the one that the flags pick.",
  flags: { ...BOARD_FLAGS, format: formatFlag() },
  example: "breakout scores import league.csv --difficulty hard",
  async run(args): Promise<number> {
    const [path] = args.operands;
    const bytes = await readBytes(path, MAX_SCORES_BYTES);
    const board = await chosenBoard(args);
    const warn = (message: string): void => inform(harmless(`warning: ${path}: ${message}`));
    const rows = orThrow(
      () => readScores(bytes, board, warn),
      (cause) => new CliError(`cannot import ${path}: ${cause}. Nothing was imported`),
    );
    const { added, known, missed } = await updateAndTell(ScoreStore.of(args), (table) => mergeScores(table, rows));
    const tally = `${added} added, ${known} there already, ${missed} outside the top ten`;
    if (args.text("format") === "json") printJson({ read: rows.length, added, known, missed });
    else print(`Read ${count(rows.length, "score")}: ${tally}`);
    return FINE;
  },
};
