// Plays a world's song: bass, a rippling arpeggio, drums, and the tune on two passes out of three.
import type { WorldName } from "../../core/levels/level.ts";
import { pitchesOf } from "./notation.ts";
import { SONGS } from "./songs.ts";
import type { Channel, Note } from "./synth.ts";

const STEPS_PER_BAR = 16;
const AHEAD_SECONDS = 0.25;
/** A boss hurries any song. */
const URGENT_PACE = 0.8;
const DRUMS: Readonly<Record<string, Note>> = {
  k: ["sine", 48, 0.16, 0.2, -20],
  h: ["noise", 112, 0.07, 0.035],
  s: ["noise", 98, 0.16, 0.08],
};

export class Music {
  readonly #synth: Channel;
  #song = SONGS.dusk;
  #tune = pitchesOf(this.#song.tune);
  #step = 0;
  #time = 0;

  constructor(synth: Channel) {
    this.#synth = synth;
  }

  /** Schedules the notes up to `until`. Left alone, it falls silent, and later goes on from where it was. */
  play(world: WorldName, isUrgent: boolean, until = this.#synth.now + AHEAD_SECONDS): void {
    const song = SONGS[world];
    if (song !== this.#song) [this.#song, this.#tune, this.#step] = [song, pitchesOf(song.tune), 0];
    this.#time = Math.max(this.#time, this.#synth.now);
    for (; this.#time < until; this.#time += song.seconds * (isUrgent ? URGENT_PACE : 1)) {
      this.#playStep(this.#step++, isUrgent);
    }
  }

  #playStep(step: number, isUrgent: boolean): void {
    const synth = this.#synth;
    const time = this.#time;
    const { chords, bass, drums, voice: [wave, ...shape] } = this.#song;
    const bar = Math.floor(step / STEPS_PER_BAR);
    const beat = step % STEPS_PER_BAR;
    const [root, third] = chords[bar % chords.length];
    if (bass[beat] !== ".") {
      const pitch = root + (bass[beat] === "o" ? 12 : 0);
      synth.play(isUrgent ? ["sawtooth", pitch, 0.35, 0.08] : ["triangle", pitch, 0.35, 0.17], time);
    }
    if (beat % 2 === 0 || isUrgent) {
      synth.play(["sine", root + 24 + [0, 7, third, 12, 7][beat % 5], 0.3, 0.04], time, beat % 4 ? 0.4 : -0.4);
    }
    const pitch = step % 2 === 0 && this.#tune[step / 2 % this.#tune.length];
    if (pitch && Math.floor(bar / chords.length) % 3 < 2) synth.play([wave, pitch, ...shape], time);
    const drum = isUrgent && beat % 4 === 0 ? DRUMS.k : DRUMS[drums[beat]];
    if (drum) synth.play(drum, time);
  }
}
