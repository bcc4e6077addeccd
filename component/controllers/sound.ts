import type { Host } from "../host.ts";
import { SoundEffects } from "../sound/effects.ts";
import { Music } from "../sound/music.ts";
import { Synth } from "../sound/synth.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";

/** Time for the last notes to ring out, after which the audio device may sleep. */
const IDLE_MILLISECONDS = 3000;

/** Owns the audio context, which exists only once there is something to hear. */
export class Sound extends Controller {
  readonly #session: Session;
  #audio: { context: AudioContext; synth: Synth; effects: SoundEffects; music: Music } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wasAudible = false;

  constructor(host: Host, session: Session) {
    super(host);
    this.#session = session;
    session.listeners.push((events, show) => {
      const isDemo = session.isInMenu && show !== session.match;
      if (isDemo || host.muted || this.#audio?.context.state !== "running") return;
      for (const event of events) this.#audio.effects.play(event);
    });
  }

  get #isAudible(): boolean {
    return !this.host.muted && this.#session.phase === "playing" && this.host.isConnected;
  }

  hostConnected(): void {
    // Browsers allow sound only after a gesture, and iOS takes that back after a call, so every gesture tries again.
    for (const type of ["pointerdown", "pointerup", "keydown"] as const) {
      this.listen(this.host, type, () => this.#unlock());
    }
    this.onDisconnect(() => {
      clearTimeout(this.#timer);
      this.#audio?.context.close();
      this.#audio = undefined;
      this.#wasAudible = false;
    });
  }

  hostUpdated(): void {
    this.#audio?.synth.mute(this.host.muted);
    if (this.#wasAudible === this.#isAudible) return;
    this.#wasAudible = this.#isAudible;
    clearTimeout(this.#timer);
    if (!this.#wasAudible) this.#timer = setTimeout(() => this.#audio?.context.suspend(), IDLE_MILLISECONDS);
    else if (navigator.userActivation?.hasBeenActive) this.#unlock();
  }

  /** Schedules the next few notes. */
  keepTime(): void {
    if (this.#isAudible && this.#audio?.context.state === "running") {
      this.#audio.music.play(this.#session.state.boss !== null);
    }
  }

  #unlock(): void {
    if (!this.#isAudible || !globalThis.AudioContext) return;
    if (!this.#audio) {
      const context = new AudioContext();
      const synth = new Synth(context);
      this.#audio = { context, synth, effects: new SoundEffects(synth), music: new Music(synth) };
    }
    if (this.#audio.context.state !== "running") this.#audio.context.resume().catch(() => {});
  }
}
