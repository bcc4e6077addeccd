import type { Board, BoardId, Placing, ScoreEntry } from "../../core/scores/table.ts";
import { minutesAndSeconds } from "../../core/text/wording.ts";
import { harmless, paint, print, printJson } from "../terminal.ts";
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

export function reportPlacing(format: string | undefined, board: BoardId, entry: ScoreEntry, placing: Placing): void {
  const { rank, duplicate } = placing;
  if (format === "json") return printJson({ board, entry, rank, duplicate });
  const place = rank === null ? "misses the top ten of" : `is ${duplicate ? "already " : ""}number ${rank} on`;
  print(`${duplicate ? "This game" : harmless(entry.name)}, with ${entry.score}, ${place} ${describeBoard(board)}`);
}
