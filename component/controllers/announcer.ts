import type { GameEvent } from "../../core/game/events.ts";
import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import { LATEST_RULES } from "../../core/game/rules.ts";
import type { GameState } from "../../core/game/state.ts";
import type { Host } from "../host.ts";
import type { Translate } from "../labels.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";

/** Keeps the DOM's account of the game fresh: the status, the banner on the field, and what a screen reader hears. */
export class Announcer extends Controller {
  /** For the polite live region. */
  message = "";
  /** Before a level's first launch, before a later one, or neither. */
  banner: "intro" | "serve" | "" = "";
  readonly #session: Session;
  readonly #say: Translate;
  #state: GameState | undefined;
  #view = "";
  #status = "";

  constructor(host: Host, session: Session, say: Translate) {
    super(host);
    this.#session = session;
    this.#say = say;
    session.listeners.push((events, show) => events.forEach((event) => this.#hear(event, show.state)));
  }

  hostUpdate(): void {
    const say = this.#say;
    const { status, screen, phase } = this.#session;
    if (status !== this.#state) this.#open(status);
    this.#state = status;
    if (this.#view === screen + phase) return;
    this.#view = screen + phase;
    if (screen === "quitting") this.message = say("quitQuestion");
    else if (screen === "over") {
      this.message = `${say(status.outcome === "won" ? "won" : "lost")} ${say("score")} ${status.score}`;
    } else if (phase === "paused") this.message = say("paused");
    else if (status.tick > 0 || phase !== "playing") this.message = "";
  }

  /** Asks for a render only when something that the status shows has changed. */
  watchStatus(): void {
    const { score, lives, level, tick, power, effects, streak, damage } = this.#session.status;
    const seconds = [tick, ...effects.map((effect) => effect.ticksLeft - 1)].map((ticks) =>
      Math.floor(ticks / TICKS_PER_SECOND)
    );
    const status = [score, lives, level, seconds, power, streak?.hits, damage, this.banner, this.message].join();
    if (status !== this.#status) this.host.requestUpdate();
    this.#status = status;
  }

  #open({ level, levelName }: GameState): void {
    this.banner = "intro";
    this.#tell(`${this.#say("levelTitle", level)} ${levelName}`);
  }

  #hear({ type, kind }: GameEvent, state: GameState): void {
    const say = this.#say;
    if (type === "level-start") this.#open(state);
    else if (type === "launch") this.banner = "";
    else if (type === "power-stored") {
      this.#tell(`${say("power")}: ${say.nameOf("power", LATEST_RULES.powerTypes[kind].kind)}`);
    } else if (type === "life-lost" && state.lives > 0) {
      this.banner = "serve";
      this.#tell(say("lifeLost", state.lives));
    }
  }

  #tell(message: string): void {
    if (this.#session.screen === "game") this.message = message;
  }
}
