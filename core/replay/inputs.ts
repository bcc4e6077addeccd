// A game's inputs as text. The scheme is part of the replay format, and is laid out in docs/replay-format.md.
import { ACTION, COMMAND_SHIFT, LAST_TARGET, STEERING, STILL } from "../engine/input.ts";

/** Printable ASCII, less what JSON or a `<script>` element would need escaped. */
export const DIGITS = "!#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
export const BASE = DIGITS.length;

/**
 * What a token's first digit means. Below `JUMP` it is a change in the target's stride, so that smooth movement at any
 * speed takes one character a tick.
 */
export const TOKENS = {
  MOST_SWERVE: 32,
  JUMP: 65,
  KEY: 83,
  HOLD_ONE: 86,
  HOLD_MANY: 87,
  ACT: 88,
  COMMAND: 89,
} as const;
const { MOST_SWERVE, JUMP, KEY, HOLD_ONE, HOLD_MANY, ACT, COMMAND } = TOKENS;
export const LONGEST_HOLD = BASE * BASE - 1;
export const FIRST_TARGET = LAST_TARGET / 2;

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
