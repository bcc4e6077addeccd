// Scores as CSV for a spreadsheet.
import type { Board } from "../../core/scores/table.ts";

const COLUMNS = "rank,name,score,level,seconds,date,verified,rules,mode,difficulty,set,title";
/** What a spreadsheet would run as a formula. Apostrophes before it count, so that the guard can be taken off again. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

function cell(value: string | number | boolean | null): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function withoutFormulaGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function formatCsv(boards: readonly Board[]): string {
  const rows = boards.flatMap(({ rules, mode, difficulty, set, title, entries }) =>
    entries.map(({ name, score, level, seconds, date, verified }, index) =>
      // A hash of digits and one "e" would be turned into a number.
      [index + 1, name, score, level, seconds, date, verified, rules, mode, difficulty, `#${set}`, title].map(cell)
        .join(",")
    )
  );
  return [COLUMNS, ...rows].join("\n") + "\n";
}
