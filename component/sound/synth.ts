type Wave = OscillatorType | "noise";

/** A wave, a MIDI pitch, a length in seconds, a loudness from 0 to 1, and how many semitones it slides. */
export type Note = readonly [wave: Wave, pitch: number, seconds: number, loudness: number, slide?: number];

export type Channel = Pick<Synth, "now" | "play">;

const VOLUME = 0.3;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Plays notes on any audio context, a live one or an offline one. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #input: AudioNode;
  readonly #volume: GainNode;
  readonly #noise: AudioBuffer;
  readonly #outlets = new Map<string, AudioNode>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
    // It keeps a pile of blasts from clipping.
    this.#input = new DynamicsCompressorNode(context, { threshold: -12, knee: 0, ratio: 12, attack: 0.002 });
    this.#volume = new GainNode(context, { gain: VOLUME });
    this.#input.connect(this.#volume).connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.getChannelData(0).forEach((_, index, samples) => samples[index] = Math.random() * 2 - 1);
  }

  get now(): number {
    return this.#context.currentTime;
  }

  mute(isMuted: boolean): void {
    this.#volume.gain.value = isMuted ? 0 : VOLUME;
  }

  /** The same, at a volume from 0 to 1 that is asked for at each note. */
  channel(volume: () => number): Channel {
    const context = this.#context;
    return {
      get now(): number {
        return context.currentTime;
      },
      play: ([wave, pitch, seconds, loudness, slide], ...when) => {
        // Squared, which is nearer to how loudness is heard.
        if (volume() > 0) this.play([wave, pitch, seconds, loudness * volume() ** 2, slide], ...when);
      },
    };
  }

  /** Notes share these, since making nodes is most of what sound costs a frame. */
  #outlet(pan: number, isHarsh: boolean): AudioNode {
    const key = `${pan.toFixed(1)} ${isHarsh}`;
    if (!this.#outlets.has(key)) {
      const context = this.#context;
      const outlet = isHarsh
        ? new BiquadFilterNode(context, { frequency: 3200 })
        : new StereoPannerNode(context, { pan });
      outlet.connect(isHarsh ? this.#outlet(pan, false) : this.#input);
      this.#outlets.set(key, outlet);
    }
    return this.#outlets.get(key)!;
  }

  /** `pan` runs from -1, left, to 1. For noise, the pitch is the cut-off of its filter. */
  play([wave, pitch, seconds, loudness, slide = 0]: Note, time: number, pan = 0): void {
    const context = this.#context;
    const end = time + seconds;
    const frequency = hertz(pitch);
    const source = wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
      : new OscillatorNode(context, { type: wave, frequency });
    const pitched = source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { frequency })) as BiquadFilterNode;
    if (slide) {
      pitched.frequency.setValueAtTime(frequency, time).exponentialRampToValueAtTime(hertz(pitch + slide), end);
    }
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(loudness, time + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    pitched.connect(envelope).connect(this.#outlet(pan, wave === "square" || wave === "sawtooth"));
    source.start(time);
    source.stop(end);
  }
}
