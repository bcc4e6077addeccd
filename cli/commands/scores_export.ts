import { formatScores } from "../../core/scores/file.ts";
import { count } from "../../core/text/wording.ts";
import type { Command } from "../arguments.ts";
import { CliError, FINE } from "../errors.ts";
import { exists, realTarget, replaceFile, STANDARD_INPUT } from "../files.ts";
import { FILTER_FLAGS, matchingBoards } from "../scores/boards.ts";
import { formatCsv } from "../scores/csv.ts";
import { ScoreStore } from "../scores/store.ts";
import { harmless, harmlessJson, printExactly } from "../terminal.ts";

export const scoresExport: Command = {
  name: "scores export",
  operands: "",
  operandCount: [0, 0],
  about: "Writes every board, or those that the flags pick, as JSON or CSV.",
  flags: {
    ...FILTER_FLAGS,
    out: { value: "FILE", about: "write here, not to standard output" },
    format: { choices: ["json", "csv"], about: "default: csv where --out ends in .csv, else json" },
  },
  example: "breakout scores export --out scores.csv",
  async run(args): Promise<number> {
    const store = ScoreStore.of(args);
    const out = args.text("out") === STANDARD_INPUT ? undefined : args.text("out");
    if (!exists(store.path)) throw new CliError(`cannot export ${store.path}: no such file`);
    if (out && realTarget(out) === realTarget(store.path)) throw new CliError(`--out ${out} is the score file itself`);
    const table = await store.read();
    const boards = await matchingBoards(args, table);
    const isCsv = (args.text("format") ?? out?.toLowerCase().split(".").at(-1)) === "csv";
    const text = isCsv ? formatCsv(boards) : harmlessJson(formatScores({ ...table, boards }));
    // Without a byte-order mark, Excel reads UTF-8 names as Latin-1.
    if (out) await replaceFile(out, isCsv ? `\ufeff${text}` : text);
    printExactly(out ? `Wrote ${count(boards.length, "board")} to ${harmless(out)}\n` : text);
    return FINE;
  },
};
