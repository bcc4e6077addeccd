// A game's inputs as text. The scheme is part of the replay format, and is laid out in docs/replay-format.md.
import { DataError, quote } from "../data.ts";
import { MAX_TICKS } from "../game/field.ts";
import { ACTION, COMMAND_SHIFT, COMMANDS, LAST_TARGET, STEERING, STILL } from "../game/input.ts";

/** Printable ASCII, less what JSON or a `<script>` element would need escaped. */
const DIGITS = "!#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
const BASE = DIGITS.length;
const VALUES = new Int8Array(128).fill(-1);
for (let value = 0; value < BASE; value++) VALUES[DIGITS.charCodeAt(value)] = value;

// What a token's first digit means. Below JUMP it is a change in the target's stride, so that smooth movement at any
// speed takes one character a tick.
const MOST_SWERVE = 32;
const JUMP = 65;
const KEY = 83;
const HOLD_ONE = 86;
const HOLD_MANY = 87;
const ACT = 88;
const COMMAND = 89;
const LONGEST_HOLD = BASE * BASE - 1;
const FIRST_TARGET = LAST_TARGET / 2;

/** A copy with room for twice the `needed` codes, so that a log seldom allocates. */
export function grown(codes: Uint16Array, needed: number): Uint16Array {
  const larger = new Uint16Array(needed * 2);
  larger.set(codes);
  return larger;
}

export function encodeInputs(codes: Uint16Array): string {
  let text = "";
  let steering = STILL;
  let target = FIRST_TARGET;
  let stride = 0;
  for (let at = 0; at < codes.length;) {
    const code = codes[at];
    if (code & ACTION) text += DIGITS[ACT];
    if (code >> COMMAND_SHIFT) text += DIGITS[COMMAND] + DIGITS[code >> COMMAND_SHIFT];
    const wanted = code & STEERING;
    let ticks = 1;
    if (wanted === steering) {
      while (ticks < LONGEST_HOLD && codes[at + ticks] === wanted) ticks++;
      text += ticks <= 3 ? DIGITS[HOLD_ONE].repeat(ticks) : DIGITS[HOLD_MANY] + twoDigits(0, ticks);
    } else if (wanted > LAST_TARGET) text += DIGITS[KEY + 1 + wanted - STILL];
    else {
      const swerve = wanted - target - stride;
      if (Math.abs(swerve) <= MOST_SWERVE) text += DIGITS[swerve + MOST_SWERVE];
      else {
        if (codes[at + 1] === wanted) ticks = 2;
        text += twoDigits(JUMP, wanted * 2 + ticks - 1);
      }
      stride = wanted - target;
      target = wanted;
    }
    steering = wanted;
    at += ticks;
  }
  return text;
}

function twoDigits(first: number, value: number): string {
  return DIGITS[first + Math.floor(value / BASE)] + DIGITS[value % BASE];
}

function damaged(text: string, at: number): never {
  throw new DataError(`inputs are damaged at character ${at + 1}: ${quote(text.slice(at, at + 12))}`);
}

function digitAt(text: string, at: number): number {
  const value = VALUES[text.charCodeAt(at)];
  return value >= 0 ? value : damaged(text, at);
}

export function decodeInputs(text: string): Uint16Array {
  let codes: Uint16Array = new Uint16Array(text.length);
  let length = 0;
  let steering = STILL;
  let target = FIRST_TARGET;
  let stride = 0;
  let flags = 0;
  for (let at = 0; at < text.length;) {
    const start = at;
    const token = digitAt(text, at++);
    let ticks = 1;
    if (token < KEY) {
      if (token < JUMP) stride += token - MOST_SWERVE;
      else {
        const value = (token - JUMP) * BASE + digitAt(text, at++);
        stride = (value >> 1) - target;
        ticks += value & 1;
      }
      steering = target += stride;
      if (target < 0 || target > LAST_TARGET) damaged(text, start);
    } else if (token < HOLD_ONE) steering = STILL + token - KEY - 1;
    else if (token === HOLD_MANY) ticks = digitAt(text, at++) * BASE + digitAt(text, at++);
    else if (token !== HOLD_ONE) {
      const command = token === COMMAND ? digitAt(text, at++) : 0;
      if (token > COMMAND || command >= COMMANDS.length || at === text.length) damaged(text, start);
      flags = token === ACT ? flags | ACTION : (flags & ACTION) | (command << COMMAND_SHIFT);
      continue;
    }
    if (ticks === 0) damaged(text, start);
    if (length + ticks > MAX_TICKS) throw new DataError("inputs run past 24 hours, the limit for a replay");
    if (length + ticks > codes.length) codes = grown(codes, length + ticks);
    codes[length++] = steering | flags;
    while (--ticks > 0) codes[length++] = steering;
    flags = 0;
  }
  return codes.subarray(0, length);
}
