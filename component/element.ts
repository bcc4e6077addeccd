import { type CSSResult, LitElement, type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import type { ModeName } from "../core/game/modes.ts";
import type { GameState } from "../core/game/state.ts";
import type { Difficulty } from "../core/game/tuning.ts";
import type { Replay } from "../core/replay/replay.ts";
import { type App, createApp } from "./app.ts";
import { isOn, type Phase, SWITCH } from "./host.ts";
import styles from "./styles.css" with { type: "text" };
import { cabinet } from "./views/cabinet.ts";

/**
 * A game of Breakout.
 *
 * @tag breakout-game
 * @attr {"menu" | "playing" | "paused" | "over" | "error"} phase - Set by the element, for CSS to match.
 *
 * @fires breakout-start - A game began. `detail`: `mode`, `difficulty`, `seed`.
 * @fires breakout-score - The score rose. `detail`: `score`, `points`.
 * @fires breakout-life-lost - `detail`: `lives`.
 * @fires breakout-level-complete - `detail`: `level`, `score`.
 * @fires breakout-game-over - A game was won, lost or quit. `detail`: `outcome`, `score`, `replay`.
 * @fires breakout-error - A value is bad, or a URL failed. `detail`: `message`.
 *
 * @slot splash - Replaces the rules on the menu.
 * @slot game-over - Adds to the game-over screen.
 *
 * @csspart cabinet - The whole game.
 * @csspart status - The bar above the field.
 * @csspart field - The canvas.
 * @csspart tray - The bar below the field.
 * @csspart screen - The panel of the menu and of every other screen.
 * @csspart button - Every button.
 *
 * @cssprop --breakout-background - The sky.
 * @cssprop --breakout-horizon - The glow low in the sky.
 * @cssprop --breakout-panel - The bars and the screens.
 * @cssprop --breakout-text - Text.
 * @cssprop --breakout-accent - The main button, the score and the focus ring.
 * @cssprop --breakout-wall - The three safe walls.
 * @cssprop --breakout-danger - The open bottom, bombs and warnings.
 * @cssprop --breakout-paddle - The paddle.
 * @cssprop --breakout-ball - The ball.
 * @cssprop --breakout-brick-1 - Bricks with one hit left; likewise up to `--breakout-brick-9`.
 * @cssprop --breakout-brick-super - Super bricks; likewise `-unbreakable`, `-wall`, `-dud` and `-growing`.
 * @cssprop --breakout-font - The font family.
 * @cssprop --breakout-radius - The cabinet's corners.
 */
export class BreakoutGame extends LitElement {
  /** @internal */
  static override styles: CSSResult = unsafeCSS(styles);
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };
  /** @internal */
  static override properties: PropertyDeclarations = {
    mode: {},
    difficulty: {},
    player: {},
    seed: {},
    levels: {},
    text: {},
    replay: {},
    scores: {},
    cheats: SWITCH,
    muted: SWITCH,
    demo: SWITCH,
    labels: { attribute: false },
  };

  /** The mode of the next game. */
  declare mode: ModeName | null | undefined;
  /** The difficulty of the next game. */
  declare difficulty: Difficulty | null | undefined;
  /** The name for the score table. */
  declare player: string | null | undefined;
  /** A whole number that makes every game start alike. */
  declare seed: number | string | null | undefined;
  /** URLs of level files, separated by spaces. */
  declare levels: string | readonly string[] | null | undefined;
  /** A text to spell in bricks. */
  declare text: string | null | undefined;
  /** The URL of a replay to watch. */
  declare replay: string | null | undefined;
  /** The URL of a score endpoint. */
  declare scores: string | null | undefined;
  /** Texts that replace the English ones, by key. */
  declare labels: Readonly<Record<string, string>> | null | undefined;

  #cheats = false;
  #demo = false;
  readonly #app: App = createApp(this);

  /** Switches the cheat keys on. */
  get cheats(): boolean {
    return this.#cheats;
  }
  set cheats(value: boolean) {
    this.#cheats = isOn(value);
  }

  /** Switches the sound off. */
  get muted(): boolean {
    return this.#app.settings.muted;
  }
  set muted(value: boolean) {
    this.#app.settings.muted = isOn(value);
  }

  /** The bot plays, in silence, until someone does. */
  get demo(): boolean {
    return this.#demo;
  }
  set demo(value: boolean) {
    this.#demo = isOn(value);
  }

  /** A read-only view of the game that is being played or watched, or of the last one. */
  get state(): GameState {
    return this.#app.session.state;
  }

  /** The same as the `phase` attribute. */
  get phase(): Phase {
    return this.#app.session.phase;
  }

  /** Starts a new game at once, or as soon as its levels have arrived. */
  start(): void {
    this.#app.session.start();
  }

  /** Pauses the game, the replay or the demo. */
  pause(): void {
    this.#app.session.pause();
  }

  /** Goes on at once, with no count-in. */
  resume(): void {
    this.#app.session.resume();
  }

  /** Ends the game without asking, and shows the menu. */
  quit(): void {
    this.#app.session.quit();
  }

  /** The game so far, or the last one; `null` before the first. */
  getReplay(): Replay | null {
    return this.#app.session.getReplay();
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    // Until the first render there is nothing to hand the focus to.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    super.focus(options);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return cabinet(this.#app);
  }
}
