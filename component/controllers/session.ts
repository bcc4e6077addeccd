import type { GameEvent } from "../../core/game/events.ts";
import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import type { Input } from "../../core/game/input.ts";
import type { GameState } from "../../core/game/state.ts";
import { type OpenReplay, openReplay } from "../../core/replay/read.ts";
import type { Replay } from "../../core/replay/replay.ts";
import { fire, type Host, type Phase } from "../host.ts";
import { Preview } from "../preview.ts";
import { Match, type Show, tellPage, Viewer } from "../shows.ts";
import type { Content } from "./content.ts";
import { Controller } from "./controller.ts";
import type { Controls } from "./controls.ts";

type Screen = "menu" | "options" | "about" | "game" | "quitting" | "over" | "viewer";

/** Called after every tick, with that tick's events. */
type TickListener = (events: readonly GameEvent[], show: Show) => void;

export const COUNT_IN_BEAT = 0.4 * TICKS_PER_SECOND;

/** Which screen is up and what is on the field, and the moves between them. */
export class Session extends Controller {
  screen: Screen = "menu";
  isPaused = false;
  /** Ticks until a resumed game moves again. */
  countIn = 0;
  /** The player's game, or the last one. */
  match: Match | undefined;
  viewer: Viewer | undefined;
  readonly listeners: TickListener[] = [];
  readonly #content: Content;
  readonly #controls: Controls;
  #lastPreview: Preview | undefined;
  #startsWhenLoaded = false;
  #replayShown: OpenReplay | undefined;

  constructor(host: Host, content: Content, controls: Controls) {
    super(host);
    this.#content = content;
    this.#controls = controls;
  }

  get isInMenu(): boolean {
    return ["menu", "options", "about"].includes(this.screen);
  }

  get show(): Show | undefined {
    return this.isInMenu ? this.#preview.demo : this.viewer ?? this.match;
  }

  get state(): GameState {
    return (this.show ?? this.match)?.state ?? this.#preview.next;
  }

  /** The state for the status bar. */
  get status(): GameState {
    return this.show?.state ?? this.#preview.next;
  }

  /** The state to paint. */
  get picture(): GameState {
    return this.show?.state ?? this.#preview.picture;
  }

  get isRunning(): boolean {
    return !this.isPaused && this.show?.done === false && !this.#content.error;
  }

  /** Whether a player's game is on, and not paused. */
  get isPlaying(): boolean {
    return this.screen === "game" && this.isRunning;
  }

  get phase(): Phase {
    if (this.#content.error) return "error";
    if (this.isInMenu) return "menu";
    if (this.show!.done) return "over";
    return this.isPaused ? "paused" : "playing";
  }

  get #preview(): Preview {
    const { options } = this.#content;
    if (this.#lastPreview?.options !== options) this.#lastPreview = new Preview(options);
    return this.#lastPreview;
  }

  hostUpdate(): void {
    const { loaded, error } = this.#content;
    if (error) {
      this.#startsWhenLoaded = false;
      this.isPaused ||= this.screen === "game";
    }
    if (loaded && loaded.replay !== this.#replayShown) {
      this.#abandon();
      this.#replayShown = loaded.replay;
      if (loaded.replay) this.#watch(loaded.replay);
      else this.go("menu");
    }
    if (this.#startsWhenLoaded && loaded) this.start();
    this.#preview.runDemo(this.host.demo && this.isInMenu && loaded !== undefined);
  }

  hostUpdated(): void {
    this.#showPhase();
  }

  #showPhase(): void {
    if (this.host.getAttribute("phase") !== this.phase) this.host.setAttribute("phase", this.phase);
  }

  go(screen: Screen, isPaused = false): void {
    if (screen !== "viewer") this.viewer = undefined;
    this.screen = screen;
    this.isPaused = isPaused;
    this.countIn = 0;
    this.#controls.releaseAll();
    this.#showPhase();
    this.host.requestUpdate();
  }

  /** With a `replay` attribute, it starts that from the beginning. */
  start(): void {
    const content = this.#content;
    content.refresh();
    this.#startsWhenLoaded = !content.loaded;
    this.host.requestUpdate();
    if (!content.loaded || content.error) return;
    const { match } = this;
    this.#abandon();
    // A listener to that game's end may have started the next already.
    if (match !== this.match) return;
    this.#replayShown = content.loaded.replay;
    if (content.loaded.replay) return this.#watch(content.loaded.replay);
    this.#controls.target = undefined;
    this.match = new Match(content.options, (state) => this.#controls.take(state.paddle.x));
    const { mode, difficulty, seed } = this.match.state;
    this.go("game");
    fire(this.host, "start", { mode, difficulty, seed });
  }

  pause(): void {
    if (this.isRunning) this.go(this.screen, true);
  }

  resume(withCountIn = false): void {
    if (this.viewer?.done) this.viewer.seek(0);
    else if (!this.isPaused) {
      if (!withCountIn) this.countIn = 0;
      return;
    }
    this.go(this.screen === "quitting" ? "game" : this.screen);
    if (withCountIn && this.screen === "game") this.countIn = 3 * COUNT_IN_BEAT;
  }

  togglePause(): void {
    if (this.isRunning) this.pause();
    else if (!this.#content.error) this.resume(true);
  }

  askToQuit(): void {
    if (this.screen === "game") this.go("quitting", true);
  }

  quit(): void {
    this.#startsWhenLoaded = false;
    const { match } = this;
    this.go("menu");
    // After the move to the menu, so that a listener may start the next game.
    if (match?.done === false) this.#step(match, { quit: true });
  }

  /** A game that is replaced still ends properly, so that its score and replay are not lost. */
  #abandon(): void {
    if (this.match?.done === false) this.quit();
  }

  watchLastGame(): void {
    this.#watch(openReplay(this.match!.toReplay()));
  }

  #watch(replay: OpenReplay): void {
    this.viewer = new Viewer(replay);
    this.go("viewer");
  }

  getReplay(): Replay | null {
    return this.viewer ? structuredClone(this.viewer.source.replay) : this.match?.toReplay() ?? null;
  }

  tick(): void {
    if (this.countIn === 0) this.#step(this.show!);
    else if (--this.countIn % COUNT_IN_BEAT === 0) {
      this.#controls.action = false;
      this.host.requestUpdate();
    }
  }

  #step(show: Show, input?: Input): void {
    const { level } = show.state;
    const { match } = this;
    const events = show === match ? match.step(input) : show.step();
    if (show.done) this.go(show === match && this.screen === "game" ? "over" : this.screen);
    for (const listener of this.listeners) listener(events, show);
    if (show === match && events.length > 0) tellPage(this.host, match, events, level);
  }
}
