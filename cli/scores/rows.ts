// Reads scores from CSV or TSV as spreadsheets save it, or from lines of "rank name score".
import { asChoice, asInteger, attempt, DataError, quote } from "../../core/data.ts";
import { MODE_NAMES, type ModeName } from "../../core/game/modes.ts";
import { DIFFICULTIES } from "../../core/game/tuning.ts";
import { splitCells } from "../../core/levels/cells.ts";
import type { Line } from "../../core/levels/diagnostics.ts";
import { checkEntry } from "../../core/scores/entries.ts";
import { boardFor } from "../../core/scores/library.ts";
import type { BoardId, ScoreEntry } from "../../core/scores/table.ts";
import { splitLines } from "../../core/text.ts";
import { withoutFormulaGuard } from "./csv.ts";

export interface ScoreRow {
  readonly board: BoardId;
  readonly entry: ScoreEntry;
}

type Fields = Readonly<Record<string, string | undefined>>;
type Warn = (message: string) => void;

const SEPARATORS = ["\t", ";", ",", "|"];
const MOST_LINES_ABOVE = 10;
const MOST_ROWS = 100_000;
const SYNONYMS = new Map([["player", "name"], ["playername", "name"], ["points", "score"], ["highscore", "score"], [
  "time",
  "seconds",
]]);
/** Scores are whole, so a mark before three digits groups thousands, and one before one or two zeros is a decimal. */
const WHOLE_NUMBER = /^\+?(\d{1,3}(?:[,.'’\s]\d{3})+|\d+)(?:[.,]00?)?$/;
const RANKED_LINE = /^#?\d+(?:[.):]|st|nd|rd|th)? (.+?) (\S+)$/;

/** A quoted cell may run over several lines. Blank rows are left out. */
function recordsOf(text: string): Line[] {
  const records: { number: number; text: string }[] = [];
  let isOpen = false;
  splitLines(text).forEach((line, index) => {
    const isOdd = line.split('"').length % 2 === 0;
    if (isOpen) records[records.length - 1].text += ` ${line}`;
    else if (/[^\s,;|"]/.test(line)) records.push({ number: index + 1, text: line });
    else return;
    isOpen = isOpen ? !isOdd : isOdd && /(^|[,;\t|]) ?"([^"]|"")*$/.test(line.slice(0, 5000));
  });
  if (isOpen) throw new DataError(`line ${records.at(-1)!.number}: a quote is opened and never closed`);
  if (records.length > MOST_ROWS) throw new DataError(`it has more than ${MOST_ROWS} rows, the limit for an import`);
  return records;
}

function columnName(cell: string): string {
  const name = cell.toLowerCase().replace(/[\s_-]/g, "");
  return SYNONYMS.get(name) ?? name;
}

function wholeNumber(text: string | undefined): number | string | null {
  if (!text) return null;
  const digits = WHOLE_NUMBER.exec(text)?.[1];
  return digits ? Number(digits.replace(/\D/g, "")) : text;
}

function secondsOf(text: string | undefined): number | string | null {
  if (text && /^\d+(:\d\d){1,2}$/.test(text)) return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return text && /^\d+[.,]\d\d?$/.test(text) ? Number(text.replace(",", ".")) : wholeNumber(text);
}

function dateOf(text: string | undefined): string | null {
  if (!text) return null;
  const [, year, month, day, time] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d:[\d:.]+(?:Z|[+-][\d:]+)?))?$/.exec(text) ?? [];
  // 01/02/2026 is two different days, depending on who saved it.
  if (!year) throw new DataError(`the date ${quote(text)} must be written year first, like 2026-01-31, or left empty`);
  return `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}${time ? `T${time}` : ""}`;
}

function boardOf(fields: Fields, fallback: BoardId): BoardId {
  const mode = fields.mode ? asChoice(fields.mode.toLowerCase(), "the mode", MODE_NAMES) : fallback.mode;
  const difficulty = asChoice((fields.difficulty || fallback.difficulty).toLowerCase(), "the difficulty", DIFFICULTIES);
  const set = fields.set?.replace(/^#/, "").toLowerCase();
  if (!set) return { ...mode === fallback.mode ? fallback : boardFor({ mode: mode as ModeName }), difficulty };
  if (!/^([0-9a-f]{16}|generated)$/.test(set)) throw new DataError(`the set ${quote(set)} is not a level set's hash`);
  const rules = asInteger(wholeNumber(fields.rules) ?? fallback.rules, "the rules version", 1);
  return { rules, mode, difficulty, set, title: withoutFormulaGuard(fields.title || set) };
}

function rowOf(fields: Fields, fallback: BoardId): ScoreRow {
  const entry = checkEntry({
    name: withoutFormulaGuard(fields.name ?? ""),
    score: wholeNumber(fields.score) ?? undefined,
    level: wholeNumber(fields.level),
    seconds: secondsOf(fields.seconds),
    date: dateOf(fields.date),
  });
  return { board: boardOf(fields, fallback), entry };
}

interface Layout {
  /** How many records come before the first score. */
  readonly start: number;
  readonly hasHeader: boolean;
  fields(text: string): Fields;
}

function columnLayout(start: number, hasHeader: boolean, separator: string, columns: readonly string[]): Layout {
  function fields(text: string): Fields {
    const cells = splitCells(text, separator);
    if (cells.slice(columns.length).some((cell) => cell !== "")) {
      throw new DataError(
        `it has ${cells.length} cells, not ${columns.length}: put a cell with ${quote(separator)} in quotes`,
      );
    }
    return Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
  }
  return { start, hasHeader, fields };
}

function rankedFields(text: string): Fields {
  const [, name, score] = RANKED_LINE.exec(text.trim().replace(/\s+/g, " ").slice(0, 500)) ?? [];
  if (!name) throw new DataError(`${quote(text)} is not "rank name score"`);
  return { name, score };
}

function findLayout(records: readonly Line[]): Layout {
  const first = records.slice(0, MOST_LINES_ABOVE).map((record) => record.text);
  for (const [index, text] of first.entries()) {
    for (const separator of SEPARATORS) {
      const columns = splitCells(text, separator).map(columnName);
      if (!columns.includes("name") || !columns.includes("score")) continue;
      const twice = columns.find((name, at) => ["name", "score"].includes(name) && columns.indexOf(name) < at);
      if (twice) throw new DataError(`line ${records[index].number}: two columns hold the ${twice}; delete one`);
      return columnLayout(index + 1, true, separator, columns);
    }
  }
  for (const [index, text] of first.entries()) {
    const ranked = RANKED_LINE.exec(text.trim().replace(/\s+/g, " ").slice(0, 500));
    if (ranked && WHOLE_NUMBER.test(ranked[2])) return { start: index, hasHeader: false, fields: rankedFields };
    for (const separator of SEPARATORS) {
      const cells = splitCells(text, separator).filter((cell) => cell !== "");
      if (!WHOLE_NUMBER.test(cells.at(-1) ?? "")) continue;
      if (cells.length === 2) return columnLayout(index, false, separator, ["name", "score"]);
      if (cells.length === 3 && /^\d+\.?$/.test(cells[0])) {
        return columnLayout(index, false, separator, ["rank", "name", "score"]);
      }
    }
  }
  throw new DataError(
    'no scores were found: it needs columns headed "name" and "score", or lines of "rank name score"',
  );
}

/** All the rows or none: a `DataError` names the first line that cannot be read. */
export function readScoreRows(text: string, fallback: BoardId, warn: Warn): ScoreRow[] {
  const records = recordsOf(text);
  const layout = findLayout(records);
  for (const { number, text } of records.slice(0, layout.start - (layout.hasHeader ? 1 : 0))) {
    warn(`line ${number}: ${quote(text)} is skipped, since it comes before the scores`);
  }
  return records.slice(layout.start).map(({ number, text }) => {
    const read = attempt(() => rowOf(layout.fields(text), fallback));
    if (!read.ok) throw new DataError(`line ${number}: ${read.error}`);
    return { board: read.board, entry: read.entry };
  });
}
