import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import type { Host } from "../host.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";
import type { Visibility } from "./visibility.ts";

interface FrameWork {
  before(): void;
  /** `between` is how far the present lies between the last two ticks, from 0 to 1. */
  after(seconds: number, between: number): void;
  /** Whether something is still moving, though the game is over. */
  isBusy(): boolean;
}

/** After a longer gap the game slows down, rather than jump ahead of the player. */
const MOST_SECONDS = 0.1;
const OFF_SCREEN_MILLISECONDS = 50;

/** Runs fixed ticks from elapsed time, and asks for frames only while something moves on screen. */
export class Loop extends Controller {
  readonly #session: Session;
  readonly #visibility: Visibility;
  readonly #work: FrameWork;
  #cancel: (() => void) | undefined;
  #lastTime: number | undefined;
  #ticksOwed = 0;

  constructor(host: Host, session: Session, visibility: Visibility, work: FrameWork) {
    super(host);
    this.#session = session;
    this.#visibility = visibility;
    this.#work = work;
  }

  hostConnected(): void {
    this.onDisconnect(() => this.#stop());
  }

  hostUpdated(): void {
    if (!this.#isWanted) this.#stop();
    if (this.#cancel) return;
    this.#work.after(0, 1);
    this.#schedule();
  }

  get #isWanted(): boolean {
    const session = this.#session;
    if (!this.host.isConnected || document.hidden) return false;
    return this.#visibility.isOnScreen
      ? session.isRunning || (session.phase === "over" && this.#work.isBusy())
      : session.isPlaying;
  }

  #stop(): void {
    this.#cancel?.();
    this.#cancel = this.#lastTime = undefined;
  }

  #schedule(): void {
    if (!this.#isWanted) return this.#stop();
    if (this.#visibility.isOnScreen) {
      const request = requestAnimationFrame((time) => this.#frame(time));
      this.#cancel = () => cancelAnimationFrame(request);
    } else {
      // The page started a game that is out of sight. It ticks as asked, but takes no frames.
      const timer = setTimeout(() => this.#frame(performance.now()), OFF_SCREEN_MILLISECONDS);
      this.#cancel = () => clearTimeout(timer);
    }
  }

  #frame(time: number): void {
    const session = this.#session;
    const seconds = Math.max(0, Math.min(MOST_SECONDS, (time - (this.#lastTime ?? time)) / 1000));
    this.#lastTime = time;
    this.#work.before();
    this.#ticksOwed += seconds * TICKS_PER_SECOND * (session.viewer?.speed ?? 1);
    for (; this.#ticksOwed >= 1; this.#ticksOwed--) if (session.isRunning) session.tick();
    this.#work.after(seconds, session.isRunning && session.countIn === 0 ? this.#ticksOwed : 1);
    this.#schedule();
  }
}
