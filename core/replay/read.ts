import {
  asBoolean,
  asChoice,
  asFields,
  asInteger,
  asList,
  asText,
  asVersion,
  type Fields,
  refuse,
} from "../data/checks.ts";
import { readJson } from "../data/documents.ts";
import { attempt, DataError, type Failure } from "../data/errors.ts";
import { MAX_TICKS } from "../engine/field.ts";
import { OUTCOMES, type Setup } from "../engine/world.ts";
import { readRules, readSetup } from "../game/setup.ts";
import { decodeInputs } from "./decode_inputs.ts";
import { MAX_REPLAY_BYTES, type Replay, REPLAY_FORMAT } from "./replay.ts";

/** A replay that has been checked, and made ready to run. */
export interface OpenReplay {
  readonly replay: Replay;
  readonly setup: Setup;
  readonly inputs: Uint16Array;
}

function checkResult(result: Fields): void {
  asInteger(result.ticks, "result.ticks");
  if (result.ticks as number > MAX_TICKS) throw new DataError("the game runs past 24 hours, the limit for a replay");
  for (const key of ["score", "lives", "level", "bricks"]) asInteger(result[key], `result.${key}`);
  asChoice(result.outcome, "result.outcome", OUTCOMES);
  asBoolean(result.cheated, "result.cheated");
  asText(result.hash, "result.hash");
}

function checkTexts(value: unknown, name: string): void {
  asList(value, name).forEach((text, index) => typeof text === "string" || refuse(`${name}[${index}]`, "text", text));
}

/** Checks all but the set-up and the inputs, which are the dear parts. Throws a `DataError`. */
export function checkOutline(fields: Fields): Replay {
  if (!("format" in fields || "inputs" in fields)) throw new DataError("this is no replay: it has no format or inputs");
  asVersion(fields.format, "replay format", REPLAY_FORMAT);
  // What a newer release wrote must be called that, whatever else in it is unknown here.
  readRules(fields.rules);
  checkResult(asFields(fields.result, "result"));
  checkTexts(fields.checkpoints, "checkpoints");
  if (fields.trace !== undefined) checkTexts(fields.trace, "trace");
  asText(fields.inputsHash, "inputsHash");
  asText(fields.inputs, "inputs");
  return fields as unknown as Replay;
}

/** Takes a replay as data, or as the text or bytes of its file. Throws a `DataError`. */
export function openReplay(source: unknown): OpenReplay {
  const isFile = typeof source === "string" || source instanceof Uint8Array;
  const fields = asFields(isFile ? readJson(source, "a replay", MAX_REPLAY_BYTES) : source, "a replay");
  const replay = checkOutline(fields);
  const setup = readSetup(fields);
  return { replay, setup, inputs: decodeInputs(replay.inputs, setup.rules.commands.length).codes };
}

/** Reads the text or bytes of a replay file. It checks the form; `verifyReplay` checks the game. */
export function parseReplay(source: string | Uint8Array): { readonly ok: true; readonly replay: Replay } | Failure {
  return attempt(() => ({ replay: openReplay(source).replay }));
}
