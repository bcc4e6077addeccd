// Games to test with, and ways to spoil them.
import * as fc from "fast-check";
import { autoplay } from "../../../core/bot/autoplay.ts";
import { openReplay } from "../../../core/replay/read.ts";
import { hashInputs } from "../../../core/replay/replay.ts";
import { rerun } from "../../../core/replay/verify.ts";
import { createGame, parseLevels } from "../../../mod.ts";

export const SEED = 20260131;
export const LEVEL = "name: Orchard\n1221\n1111\n";
export const EDITED_LEVEL = "name: Orchard\n1221\n1121\n";

export function levelsOf(text = LEVEL) {
  return parseLevels(text).levels;
}

/** A finished game: the bot quits after ten seconds. */
export function botGame(options = {}) {
  return autoplay({ levels: levelsOf(), ...options }, 10).toReplay();
}

/** The ball is never launched, so the game lasts as long as the inputs do, however the engine is tuned. */
export function scriptedGame(ticks, inputAt = () => ({}), options = {}) {
  const game = createGame({ levels: levelsOf(), ...options });
  for (let tick = 1; tick <= ticks; tick++) game.step(inputAt(tick));
  return game.toReplay();
}

export function traced(replay) {
  return { ...replay, ...rerun(openReplay(replay), true) };
}

export function withResult(replay, changes) {
  return { ...replay, result: { ...replay.result, ...changes } };
}

export function withInputs(replay, inputs) {
  return { ...replay, inputs, inputsHash: hashInputs(inputs) };
}

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))];
}

const ODD_VALUES = [undefined, null, -1, 0, 1, 0.5, 999, 1e308, 2 ** 32, "", "__proto__", "constructor", [], {}, [[]]];

/** The data with one value, at any depth, replaced or deleted. */
export function mutatedData(data) {
  const value = fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 }), fc.string());
  return fc.tuple(fc.constantFrom(...pathsIn(data).slice(1)), value).map(([path, value]) => {
    const copy = structuredClone(data);
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

/** The file with a few runs of bytes replaced, added or cut. */
export function mutatedBytes(text) {
  const bytes = [...new TextEncoder().encode(text)];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode('0129 ",;\t\n-.e{}[]')));
  const edit = fc.tuple(
    fc.noBias(fc.nat(bytes.length)),
    fc.constantFrom(0, 1, 1, 3, 1e6),
    fc.array(byte, { maxLength: 3 }),
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => Uint8Array.from(edits.reduce((all, [at, cut, added]) => all.toSpliced(at, cut, ...added), bytes)));
}
