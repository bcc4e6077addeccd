// From the rows of a spreadsheet or a list to entries and their boards.
import { asChoice, asInteger } from "../../core/data/checks.ts";
import { DataError, orThrow } from "../../core/data/errors.ts";
import { DIFFICULTIES } from "../../core/engine/tuning.ts";
import type { Line } from "../../core/levels/read/diagnostics.ts";
import { LATEST_RULES, latestRules, type ModeName, modeNamesOf } from "../../core/rules/lookup.ts";
import { boardFor } from "../../core/scores/board_for.ts";
import { checkEntry } from "../../core/scores/entries.ts";
import type { BoardId, ScoreEntry } from "../../core/scores/table.ts";
import { quote } from "../../core/text/wording.ts";
import { withoutFormulaGuard } from "./csv.ts";
import { dateOf, type DateOrder, dateOrderOf } from "./dates.ts";
import { type Cells, findLayout } from "./find_columns.ts";
import { secondsOf, wholeNumberOf } from "./numbers.ts";

export interface ScoreRow {
  readonly board: BoardId;
  readonly entry: ScoreEntry;
}

/** Kept, since hashing the campaign for every row would take minutes. */
const shippedBoards = new Map<string, BoardId>();

function shippedBoard(mode: string): BoardId {
  if (!shippedBoards.has(mode)) shippedBoards.set(mode, boardFor({ rules: LATEST_RULES, mode: mode as ModeName }));
  return shippedBoards.get(mode)!;
}

function boardOf(cells: Cells, fallback: BoardId): BoardId {
  const mode = cells.mode ? asChoice(cells.mode.toLowerCase(), "the mode", modeNamesOf(latestRules())) : fallback.mode;
  const difficulty = asChoice((cells.difficulty || fallback.difficulty).toLowerCase(), "the difficulty", DIFFICULTIES);
  const rules = asInteger(wholeNumberOf(cells.rules) ?? fallback.rules, "the rules version", 1);
  const set = cells.set?.replace(/^#/, "").toLowerCase();
  if (!set) return { ...mode === fallback.mode ? fallback : shippedBoard(mode), rules, difficulty };
  if (!/^([0-9a-f]{16}|generated)$/.test(set)) throw new DataError(`the set ${quote(set)} is not a level set's hash`);
  return { rules, mode, difficulty, set, title: withoutFormulaGuard(cells.title || set) };
}

function entryOf(cells: Cells, order: DateOrder): ScoreEntry {
  return checkEntry({
    name: withoutFormulaGuard(cells.name ?? ""),
    score: wholeNumberOf(cells.score) ?? undefined,
    level: wholeNumberOf(cells.level),
    seconds: secondsOf(cells.seconds),
    date: dateOf(cells.date, order),
  });
}

function onLine<T>({ number }: Line, read: () => T): T {
  return orThrow(read, (cause) => new DataError(`line ${number}: ${cause}`));
}

/** A spreadsheet's last row may add up the others. */
function endsInTotal(rows: readonly Cells[]): boolean {
  const scores = rows.map(({ score }) => Number(wholeNumberOf(score)));
  return Object.values(rows.at(-1) ?? {}).some((cell) => /^((grand )?totals?|sum):?$/i.test(cell ?? "")) &&
    scores.pop() === scores.reduce((sum, score) => sum + score, 0);
}

/** All the rows or none: a `DataError` names the first line that cannot be read. */
export function readScoreRows(text: string, fallback: BoardId, warn: (message: string) => void): ScoreRow[] {
  const { skipped, rows: lines, isSpaced, cellsOf } = findLayout(text);
  for (const { number, text } of skipped) {
    warn(`line ${number}: ${quote(text)} is skipped, since it comes before the scores`);
  }
  const rows = lines.map((line) => onLine(line, () => cellsOf(line.text)));
  if (endsInTotal(rows)) {
    rows.pop();
    warn(`line ${lines[rows.length].number} is skipped, since it is the total of the others`);
  }
  // "1 Ada 12 500" and "1 Player 2 500" look alike.
  const unsure = isSpaced ? rows.findIndex(({ name }) => / [\d,.]+$/.test(name!)) : -1;
  if (unsure >= 0) {
    const { name, score } = rows[unsure];
    warn(`line ${lines[unsure].number}: the name is read as ${quote(name)} and the score as ${score}`);
  }
  const order = dateOrderOf(rows.map(({ date }) => date));
  return rows.map((cells, index) =>
    onLine(lines[index], () => ({ entry: entryOf(cells, order), board: boardOf(cells, fallback) }))
  );
}
