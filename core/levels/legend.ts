// The meaning on the right of `legend: x = …`.
import { asInteger, DataError, quote } from "../data.ts";
import { BRICK_TYPES } from "../game/brick_types.ts";
import { closest } from "../suggest.ts";
import { type Cell, MAX_TOUGHNESS } from "./level.ts";
import { brickOf } from "./symbols.ts";

const WORDS = new Map<string, Cell | null>([
  ["empty", null],
  ...["easy", "medium", "hard", "tough"].map((word, index) => [word, { kind: "plain", toughness: index + 1 }] as const),
  ...BRICK_TYPES.filter(({ kind }) => kind !== "power").map(({ kind, toughness }) =>
    [kind, { kind, toughness }] as const
  ),
]);

export const LEGEND_WORDS: readonly string[] = [...WORDS.keys()];

function readColor(word: string): string | undefined {
  const digits = /^#([0-9a-f]{3}|[0-9a-f]{6})$/.exec(word)?.[1];
  return digits && "#" + (digits.length === 3 ? digits.replace(/./g, "$&$&") : digits);
}

/** Throws a `DataError`. */
export function readMeaning(text: string): Cell | null {
  const words = text.toLowerCase().replace(/ ?= ?(?=\d)/g, "=").split(" ");
  // A colour alone is an easy brick of that colour.
  const first = readColor(words[0]) ? "1" : words.shift()!;
  const base = WORDS.has(first) ? WORDS.get(first) : brickOf(first);
  if (base === undefined) {
    const meant = closest(first, LEGEND_WORDS);
    throw new DataError(`${quote(first)} is no kind of brick${meant ? `; did you mean "${meant}"?` : ""}`);
  }
  if (base === null) {
    if (words.length > 0) throw new DataError(`an empty cell takes no ${quote(words[0])}`);
    return null;
  }
  let { toughness } = base;
  let start: number | undefined;
  let color: string | undefined;
  for (const word of words) {
    const [, option, value] = /^(hits|start)=(\d+)$/.exec(word) ?? [];
    if (option && base.toughness === 0) throw new DataError(`a brick of kind ${base.kind} takes no ${option}=`);
    if (option === "hits") toughness = asInteger(Number(value), "hits", 1, MAX_TOUGHNESS);
    else if (option) start = Number(value);
    else if (!(color = readColor(word))) throw new DataError(`${quote(word)} is not a #colour, hits=N or start=N`);
  }
  const damaged = start !== undefined && asInteger(start, "start", 1, toughness) < toughness;
  return { ...base, toughness, ...damaged && { hits: start }, ...color && { color } };
}
