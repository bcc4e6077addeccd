import { asFields, asInteger, asList, asText, asVersion, attempt, DataError, type Failure } from "../data.ts";
import { readJson } from "../text.ts";
import { checkEntry } from "./entries.ts";
import { type Board, BOARD_SIZE, boardKey, SCORES_VERSION, type ScoreTable } from "./table.ts";

export const MAX_SCORES_BYTES = 16 * 1024 * 1024;

export function checkBoard(value: unknown, name: string): Board {
  const fields = asFields(value, name);
  const set = asText(fields.set, `${name}.set`);
  const entries = asList(fields.entries, `${name}.entries`, 0, BOARD_SIZE)
    .map((entry, index) => checkEntry(entry, `${name}.entries[${index}]`));
  return {
    // Any rules version and mode: a later release's boards stay in a file that the two share.
    rules: asInteger(fields.rules, `${name}.rules`, 1),
    mode: asText(fields.mode, `${name}.mode`),
    difficulty: asText(fields.difficulty, `${name}.difficulty`),
    set,
    title: asText(fields.title ?? set, `${name}.title`),
    entries: entries.sort((one, other) => other.score - one.score),
  };
}

function readTable(source: string | Uint8Array): ScoreTable {
  const fields = asFields(readJson(source, "a score file", MAX_SCORES_BYTES), "a score file");
  asVersion(fields.version, "score file version", SCORES_VERSION);
  const seen = new Set<string>();
  const boards = asList(fields.boards, "boards").map((value, index) => {
    const board = checkBoard(value, `boards[${index}]`);
    const key = boardKey(board);
    if (seen.has(key)) throw new DataError(`boards[${index}] repeats an earlier board`);
    seen.add(key);
    return board;
  });
  return { version: SCORES_VERSION, boards };
}

/** Reads the text or bytes of a score file. */
export function parseScores(source: string | Uint8Array): { readonly ok: true; readonly table: ScoreTable } | Failure {
  return attempt(() => ({ table: readTable(source) }));
}

/** The text of a score file. */
export function formatScores(table: ScoreTable): string {
  return JSON.stringify(table, null, 2) + "\n";
}
