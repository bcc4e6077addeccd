import type { Host } from "../host.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";

/** Pauses a player's game that goes out of sight. A demo or a replay just waits until it is back. */
export class Visibility extends Controller {
  #isOnScreen: boolean | undefined;
  readonly #session: Session;

  constructor(host: Host, session: Session) {
    super(host);
    this.#session = session;
  }

  get isOnScreen(): boolean {
    return this.#isOnScreen ?? true;
  }

  hostConnected(): void {
    this.#isOnScreen = undefined;
    const observer = new IntersectionObserver((entries) => {
      const wasOnScreen = this.#isOnScreen;
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      this.#changed(wasOnScreen === true && !this.#isOnScreen);
    });
    observer.observe(this.host);
    this.onDisconnect(() => observer.disconnect());
    this.listen(document, "visibilitychange", () => this.#changed(document.hidden));
    this.listen(document, "fullscreenchange", () => this.#changed(false));
  }

  #changed(isLost: boolean): void {
    if (isLost && this.#session.isPlaying) this.#session.pause();
    this.host.requestUpdate();
  }
}
