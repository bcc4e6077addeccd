import { type Host, part } from "../host.ts";
import { Controller } from "./controller.ts";
import type { Controls } from "./controls.ts";
import type { Session } from "./session.ts";

/** Someone still hammering the action as the game ends must not start the next one unawares. */
const GAME_OVER_GRACE_MILLISECONDS = 700;

/** Pauses when focus leaves, and keeps focus that the element has from falling out when a screen goes. */
export class Focus extends Controller {
  readonly #session: Session;
  readonly #controls: Controls;
  #view = "";
  #shownAt = 0;

  constructor(host: Host, session: Session, controls: Controls) {
    super(host);
    this.#session = session;
    this.#controls = controls;
  }

  get isWithin(): boolean {
    return this.host.matches(":focus-within");
  }

  hostConnected(): void {
    this.listen(this.host, "focusout", ({ relatedTarget }) => {
      if (!this.host.contains(relatedTarget as Node)) this.#lost();
    });
    this.listen(window, "blur", () => this.#lost());
    // Not every browser reports the focus that an element loses by being moved.
    this.onDisconnect(() => this.#controls.releaseAll());
  }

  hostUpdate(): void {
    const { screen, phase } = this.#session;
    const view = screen === "viewer" ? screen : screen + phase;
    if (view === this.#view) return;
    this.#view = view;
    this.#shownAt = performance.now();
    if (this.host.hasUpdated && this.isWithin) this.take();
  }

  /** Only in answer to the player, or when focus is inside already. */
  take(): void {
    part(this.host, ".cabinet").focus({ preventScroll: true });
  }

  /** Presses the main button of the screen that is up. */
  confirm(): void {
    if (this.#session.screen === "over" && performance.now() - this.#shownAt < GAME_OVER_GRACE_MILLISECONDS) return;
    this.host.renderRoot.querySelector<HTMLElement>(".main")?.click();
  }

  #lost(): void {
    this.#controls.releaseAll();
    if (this.#session.isPlaying) this.#session.pause();
  }
}
