// A song for each world: eight bars, all on the white keys, so that the effects are in tune with every one.
import type { WorldName } from "../../core/levels/level.ts";

export interface Song {
  /** Of a sixteenth note. */
  readonly seconds: number;
  /** Each bar's root as a MIDI pitch, and its third in semitones. */
  readonly chords: readonly (readonly [root: number, third: number])[];
  /** A bar a line, in eighth notes. A dot is a rest. */
  readonly tune: string;
  /** The tune's wave, how long its notes ring, and their loudness. */
  readonly voice: readonly [OscillatorType, number, number];
  /** A sixteenth note each: "x" is the root, and "o" its octave. */
  readonly bass: string;
  /** Likewise: "k" is the kick, "h" the hi-hat and "s" the snare. */
  readonly drums: string;
}

export const SONGS: Readonly<Record<WorldName, Song>> = {
  dusk: {
    seconds: 0.14,
    chords: [[45, 3], [41, 4], [48, 4], [43, 4], [45, 3], [41, 4], [38, 3], [40, 3]],
    tune: `
      E5 .  A5 .  G5 E5 .  .
      C5 .  D5 C5 E5 .  .  .
      E5 .  G5 .  C6 B5 .  A5
      G5 .  .  E5 .  .  .  .
      E5 .  A5 .  B5 C6 .  B5
      A5 .  C6 .  A5 F5 .  .
      D5 .  F5 .  A5 .  G5 F5
      E5 .  D5 .  B4 .  .  .`,
    voice: ["triangle", 0.7, 0.075],
    bass: "x..x..o.x..x.o..",
    drums: "k...h...k...h...",
  },
  reef: {
    seconds: 0.17,
    chords: [[41, 4], [43, 4], [41, 4], [43, 4], [45, 3], [40, 3], [41, 4], [48, 4]],
    tune: `
      A5 .  .  C6 .  .  B5 .
      .  .  G5 .  D5 .  .  .
      A5 .  .  C6 .  .  E6 .
      D6 .  .  B5 .  .  .  .
      C6 .  .  A5 .  .  E5 .
      G5 .  .  B5 .  .  G5 .
      F5 .  A5 .  C6 .  B5 .
      G5 .  .  .  .  .  .  .`,
    voice: ["sine", 1.5, 0.09],
    bass: "x.....o...x.....",
    drums: "k.........h.....",
  },
  grove: {
    seconds: 0.13,
    chords: [[38, 3], [43, 4], [38, 3], [45, 3], [41, 4], [48, 4], [43, 4], [38, 3]],
    tune: `
      D5 F5 A5 .  A5 G5 F5 .
      G5 B5 D6 .  B5 .  G5 .
      F5 A5 D6 .  C6 A5 F5 .
      E5 .  A4 .  E5 .  .  .
      F5 G5 A5 .  C6 .  A5 .
      G5 E5 C5 .  E5 G5 .  .
      B5 .  G5 B5 A5 .  E5 .
      D5 .  A4 .  D5 .  .  .`,
    voice: ["triangle", 0.22, 0.13],
    bass: "x...o..xx...o...",
    drums: "k..h..h.k.h...h.",
  },
  forge: {
    seconds: 0.125,
    chords: [[40, 3], [40, 3], [41, 4], [40, 3], [45, 3], [43, 4], [41, 4], [40, 3]],
    tune: `
      E4 .  E4 G4 .  E4 B4 .
      A4 .  G4 .  F4 E4 .  .
      F4 .  F4 A4 .  F4 C5 .
      B4 .  .  .  E4 .  .  .
      A4 .  A4 C5 .  A4 E5 .
      D5 .  B4 .  G4 .  B4 .
      C5 .  A4 .  F4 .  G4 F4
      E4 .  .  .  .  .  .  .`,
    voice: ["sawtooth", 0.4, 0.045],
    bass: "x.x.x.xox.x.x.xo",
    drums: "k...s..kk...s..h",
  },
  rift: {
    seconds: 0.115,
    chords: [[45, 3], [45, 3], [41, 4], [41, 4], [38, 3], [43, 4], [40, 3], [40, 3]],
    tune: `
      A5 .  .  E6 .  .  B5 .
      C6 .  .  .  E5 .  .  .
      A5 .  .  F6 .  .  E6 .
      C6 .  .  .  .  .  B5 C6
      D6 .  .  A5 .  .  F5 .
      B5 .  .  D6 .  .  G6 .
      E6 .  .  .  B5 .  .  .
      G5 .  E5 .  B4 .  .  .`,
    voice: ["square", 0.9, 0.03],
    bass: "x.oxx.oxx.oxx.ox",
    drums: "k.h.k.h.k.h.k.hh",
  },
};
