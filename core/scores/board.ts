import { asFields, asInteger, asList, asText } from "../data/checks.ts";
import { checkEntry } from "./entries.ts";
import { type Board, BOARD_SIZE } from "./table.ts";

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
