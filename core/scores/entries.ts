// What may go into a score table.
import { asBoolean, asFields, asInteger, asNumber, asText, DataError, refuse } from "../data.ts";
import { TICKS_PER_SECOND } from "../game/field.ts";
import { fingerprint } from "../game/mix.ts";
import type { Replay } from "../replay/replay.ts";
import type { ScoreEntry } from "./table.ts";

/** In code points, which no Unicode update can count differently. */
export const MAX_NAME_LENGTH = 32;

/** Trims and composes a name, and refuses one that is empty, too long, or could disturb the text around it. */
export function checkName(value: unknown, label = "the name"): string {
  const name = asText(value, label).normalize().replace(/\s+/g, " ").trim();
  if (/^[ \p{DI}]*$/u.test(name)) throw new DataError(`${label} is empty`);
  if ([...name].length > MAX_NAME_LENGTH) refuse(label, `at most ${MAX_NAME_LENGTH} characters long`, name);
  if (/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(name)) refuse(label, "free of control characters", name);
  return name;
}

export function isName(text: string): boolean {
  try {
    checkName(text);
    return true;
  } catch {
    return false;
  }
}

function asDate(value: unknown, name: string): string {
  const text = asText(value, name);
  return /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?$/.test(text) ? text : refuse(name, "like 2026-01-31", value);
}

/** `path` says where the entry stands in a file, for the messages. */
export function checkEntry(value: unknown, path?: string): ScoreEntry {
  const fields = asFields(value, path ?? "the entry");
  const of = path ? `${path}.` : "the ";
  const { level = null, seconds = null, date = null, verified = false, game } = fields;
  return {
    name: checkName(fields.name, `${of}name`),
    score: asInteger(fields.score, `${of}score`),
    level: level === null ? null : asInteger(level, `${of}level`, 1),
    seconds: seconds === null ? null : asNumber(seconds, `${of}seconds`, 0, 1e9),
    date: date === null ? null : asDate(date, `${of}date`),
    verified: asBoolean(verified, `${of}verified`),
    ...game === undefined ? {} : { game: asText(game, `${of}game`) },
  };
}

/** The entry for a replay whose result is known to be true. */
export function entryOfReplay({ seed, result }: Replay, name: unknown, date: string): ScoreEntry {
  if (result.cheated) throw new DataError("the game used cheat keys, so it enters no score table");
  if (result.outcome === "unfinished") throw new DataError("the game is unfinished, so it has no score yet");
  return {
    name: checkName(name),
    score: result.score,
    level: result.level,
    seconds: Math.floor(result.ticks / TICKS_PER_SECOND),
    date,
    verified: true,
    game: fingerprint([seed, result.ticks, result.score, result.hash].join()),
  };
}
