// Eight bars in A minor: bass, a rippling arpeggio, a tune on every other pass, and drums.
import { pitchesOf } from "./notation.ts";
import type { Synth } from "./synth.ts";

const STEPS_PER_BAR = 16;
/** Each bar's root as a MIDI pitch, and its third in semitones. */
const CHORDS = [[45, 3], [41, 4], [48, 4], [43, 4], [45, 3], [41, 4], [38, 3], [40, 3]];
/** A bar a line, in eighth notes. A dot is a rest. */
const TUNE = pitchesOf(`
  E5 .  A5 .  G5 E5 .  .
  C5 .  D5 C5 E5 .  .  .
  E5 .  G5 .  C6 B5 .  A5
  G5 .  .  E5 .  .  .  .
  E5 .  A5 .  B5 C6 .  B5
  A5 .  C6 .  A5 F5 .  .
  D5 .  F5 .  A5 .  G5 F5
  E5 .  D5 .  B4 .  .  .
`);
/** A sixteenth note each: "x" is the root, and "o" its octave. */
const BASS = "x..x..o.x..x.o..";
const AHEAD_SECONDS = 0.25;

export class Music {
  readonly #synth: Synth;
  #step = 0;
  #time = 0;

  constructor(synth: Synth) {
    this.#synth = synth;
  }

  /** Schedules the notes up to `until`. Left alone, it falls silent, and later goes on from where it was. */
  play(isUrgent: boolean, until = this.#synth.now + AHEAD_SECONDS): void {
    this.#time = Math.max(this.#time, this.#synth.now);
    for (; this.#time < until; this.#time += isUrgent ? 0.11 : 0.14) this.#playStep(this.#step++, isUrgent);
  }

  #playStep(step: number, isUrgent: boolean): void {
    const synth = this.#synth;
    const time = this.#time;
    const bar = Math.floor(step / STEPS_PER_BAR);
    const beat = step % STEPS_PER_BAR;
    const [root, third] = CHORDS[bar % CHORDS.length];
    if (BASS[beat] !== ".") {
      const pitch = root + (BASS[beat] === "o" ? 12 : 0);
      synth.play(isUrgent ? ["sawtooth", pitch, 0.35, 0.08] : ["triangle", pitch, 0.35, 0.17], time);
    }
    if (beat % 2 === 0 || isUrgent) {
      synth.play(["sine", root + 24 + [0, 7, third, 12, 7][beat % 5], 0.3, 0.04], time, beat % 4 ? 0.4 : -0.4);
    }
    const pitch = step % 2 === 0 && TUNE[step / 2 % TUNE.length];
    if (bar % 16 >= 8 && pitch) synth.play(["triangle", pitch, 0.7, 0.075], time);
    if (beat % (isUrgent ? 4 : 8) === 0) synth.play(["sine", 48, 0.16, 0.2, -20], time);
    if (beat % 8 === 4) synth.play(["noise", 112, 0.07, 0.035], time, 0.2);
  }
}
