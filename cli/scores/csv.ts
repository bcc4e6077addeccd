// Scores as CSV for a spreadsheet.
import type { Board } from "../../core/scores/table.ts";
import { harmless } from "../../core/text/harmless.ts";

const COLUMNS = "rank,name,score,level,seconds,date,verified,rules,mode,difficulty,set,title";
/**
 * Where a spreadsheet would begin a formula: at the start of a cell, and after a semicolon, since that is where it
 * splits in much of Europe. Apostrophes before the sign count, so that the guard can be taken off again.
 */
const FORMULA = /(^|;)(?=['"\s]*[=+\-@＝＋－＠])/g;
const GUARD = /(^|;)'(?=['"\s]*[=+\-@＝＋－＠])/g;

function cell(value: string | number | boolean | null): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = harmless(value).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function withoutFormulaGuard(text: string): string {
  return text.replace(GUARD, "$1");
}

export function formatCsv(boards: readonly Board[]): string {
  const rows = boards.flatMap(({ rules, mode, difficulty, set, title, entries }) =>
    entries.map(({ name, score, level, seconds, date, verified }, index) =>
      // A hash of digits and one "e" would be turned into a number.
      [index + 1, name, score, level, seconds, date, verified, rules, mode, difficulty, `#${set}`, title].map(cell)
        .join(",")
    )
  );
  return [COLUMNS, ...rows].map((row) => `${row}\r\n`).join("");
}
