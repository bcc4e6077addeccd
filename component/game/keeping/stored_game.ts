// A game as the browser keeps it: its inputs, and in place of its levels their hash.
import { asBoolean, asFields, asInteger, asList, asText, asVersion } from "../../../core/data/checks.ts";
import { readJson } from "../../../core/data/documents.ts";
import { DataError } from "../../../core/data/errors.ts";
import { MAX_TICKS } from "../../../core/engine/field.ts";
import { tick } from "../../../core/engine/tick.ts";
import type { Difficulty } from "../../../core/engine/tuning.ts";
import type { Rules, Setup } from "../../../core/engine/world.ts";
import { campaignOf } from "../../../core/game/campaign.ts";
import { checkSetup, readRules } from "../../../core/game/setup.ts";
import { withinFormat } from "../../../core/levels/fallback.ts";
import type { Level } from "../../../core/levels/level.ts";
import { decodeInputs } from "../../../core/replay/decode_inputs.ts";
import { encodeInputs } from "../../../core/replay/inputs.ts";
import { MAX_REPLAY_BYTES, resultOf } from "../../../core/replay/replay.ts";
import { rulesOf } from "../../../core/rules/lookup.ts";
import { type Category, categoryOf } from "../../../core/scores/table.ts";
import { Match } from "../field_shows.ts";

const VERSION = 1;

export interface StoredGame extends Category {
  readonly version: number;
  readonly seed: number;
  /** ISO 8601. */
  readonly time: string;
  readonly level: number;
  readonly score: number;
  readonly isPractice: boolean;
  readonly hasCheated: boolean;
  /** One stretch after another, each written as a replay's `inputs` are. */
  readonly inputs: readonly string[];
  /** Of the state after them. */
  readonly hash: string;
  /** For a game in progress on an address with a query, which may be a page of its own: that query's fingerprint. */
  readonly query?: string;
}

/** What has been encoded of each game, so that a save late in a long one costs little more than an early one. */
const encoded = new WeakMap<Match, { readonly stretches: string[]; tick: number }>();

export function writeGame(match: Match, query?: string): string {
  const { setup, state: { tick, level, score }, isPractice, hasCheated } = match;
  const known = encoded.get(match) ?? { stretches: [], tick: 0 };
  if (tick > known.tick) known.stretches.push(encodeInputs(match.recording.inputsBetween(known.tick, tick)));
  encoded.set(match, Object.assign(known, { tick }));
  const [time, { hash }] = [new Date().toISOString(), resultOf(match.world)];
  const game: StoredGame = {
    version: VERSION,
    ...categoryOf(setup),
    seed: setup.seed,
    time,
    level,
    score,
    isPractice,
    hasCheated,
    hash,
    query,
    inputs: known.stretches,
  };
  return JSON.stringify(game);
}

/** Throws a `DataError`. */
export function readGame(text: string): StoredGame {
  const fields = asFields(readJson(text, "a saved game", MAX_REPLAY_BYTES), "a saved game");
  asVersion(fields.version, "saved game version", VERSION);
  checkSetup(fields, readRules(fields.rules), () => []);
  for (const name of ["set", "time", "hash"]) asText(fields[name], name);
  for (const name of ["level", "score"]) asInteger(fields[name], name);
  for (const name of ["isPractice", "hasCheated"]) asBoolean(fields[name], name);
  for (const stretch of asList(fields.inputs, "inputs")) asText(stretch, "inputs");
  return fields as unknown as StoredGame;
}

/** What the page plays under some rules. `own` are its levels, if it has any. */
export function pageSetup(
  { rules: version, mode, difficulty, seed }: Omit<Category, "set"> & { seed: number },
  own: readonly Level[] | undefined,
): Setup {
  const rules = rulesOf(version);
  const levels = rules.modes[mode].generate
    ? []
    : own?.map((level) => withinFormat(level, rules.levelFormat)) ?? campaignOf(rules);
  return { rules, mode, difficulty: rules.modes[mode].difficulty ?? difficulty as Difficulty, seed, levels };
}

/** Throws a `DataError`. */
export function inputsOf({ inputs }: StoredGame, { rules }: Setup): Uint16Array {
  const codes = new Uint16Array(ticksIn(inputs, rules));
  let length = 0;
  for (const stretch of inputs) {
    const decoded = decodeInputs(stretch, rules.commands.length);
    codes.set(decoded.codes, length);
    length += decoded.ticks;
  }
  return codes;
}

function ticksIn(stretches: readonly string[], { commands }: Rules): number {
  return asInteger(
    stretches.reduce((sum, stretch) => sum + decodeInputs(stretch, commands.length, 0).ticks, 0),
    "its length in ticks",
    0,
    MAX_TICKS,
  );
}

/** Plays it again up to where it was. Throws a `DataError` if that does not give the same game. */
export function restoreGame(stored: StoredGame, setup: Setup, isLettered: boolean): Match {
  const match = Object.assign(new Match(setup, isLettered), {
    isPractice: stored.isPractice,
    hasCheated: stored.hasCheated,
  });
  const { world, recording } = match;
  for (const input of inputsOf(stored, setup)) {
    if (match.done) break;
    tick(world, input);
    recording.add(input, world);
  }
  if (resultOf(world).hash !== stored.hash) throw new DataError("its inputs do not lead to the state that was saved");
  encoded.set(match, { stretches: [...stored.inputs], tick: world.tick });
  return match;
}
