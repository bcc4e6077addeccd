import type { Board, BoardId, ScoreEntry } from "../../core/scores/table.ts";
import { harmless } from "../../core/text/harmless.ts";
import { minutesAndSeconds } from "../../core/text/wording.ts";
import { type Admission, rankOf } from "../../server/stores/store.ts";
import { paint, print, printJson } from "../terminal.ts";
import { tableLines } from "./table.ts";

export function describeBoard({ title, mode, difficulty, rules, set }: BoardId): string {
  return harmless(`${title} (${mode}, ${difficulty}, rules ${rules}, set ${set})`);
}

export function prettyBoard(board: Board): string {
  const rows = [
    ["#", "name", "score", "level", "time", "date", ""],
    ...board.entries.map(({ name, score, level, seconds, date, verified }, index) => [
      String(index + 1),
      harmless(name),
      String(score),
      String(level ?? "-"),
      seconds === null ? "-" : minutesAndSeconds(seconds),
      date?.slice(0, 10) ?? "-",
      verified ? "verified" : "",
    ]),
  ];
  const lines = tableLines(rows, (column) => column === 1 || column > 4);
  return [paint("bold", describeBoard(board)), ...lines.map((line) => `  ${line}`)].join("\n");
}

export function reportAdmission(
  format: string | undefined,
  board: BoardId,
  entry: ScoreEntry,
  admission: Admission,
): void {
  const { outcome, position, best } = admission;
  const duplicate = outcome === "duplicate";
  if (format === "json") return printJson({ board, entry, rank: rankOf(admission), position, duplicate });
  const place = {
    entered: `is number ${position} on`,
    duplicate: position ? `is already number ${position} on` : "is already on",
    surpassed: `does not beat their ${best} on`,
    missed: "misses the top ten of",
  }[outcome];
  print(`${duplicate ? "This game" : harmless(entry.name)}, with ${entry.score}, ${place} ${describeBoard(board)}`);
}
