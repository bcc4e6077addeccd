import type { GameOptions } from "../../core/game/game.ts";
import { fire, type Host } from "../host.ts";
import { Controller } from "./controller.ts";
import { type Loaded, Loader } from "./loader.ts";
import type { Settings } from "./settings.ts";

/** Joins the settings and what has been loaded into the options of the next game, or an error. */
export class Content extends Controller {
  /** A new object whenever they change. */
  options: GameOptions = {};
  error = "";
  readonly #settings: Settings;
  readonly #loader = new Loader(this.host);
  #optionsKey = "";

  constructor(host: Host, settings: Settings) {
    super(host);
    this.#settings = settings;
  }

  /** `undefined` while something is on its way. */
  get loaded(): Loaded | undefined {
    return this.#loader.loaded;
  }

  hostUpdate(): void {
    this.refresh();
  }

  refresh(): void {
    this.#loader.refresh();
    const { loaded, levelSet, revision } = this.#loader;
    let error = loaded?.error ?? "";
    try {
      const choices = this.#settings.read(levelSet);
      const key = JSON.stringify([choices, revision]);
      if (key !== this.#optionsKey) this.options = { ...choices, levels: loaded?.levels };
      this.#optionsKey = key;
    } catch (fault) {
      error ||= (fault as Error).message;
    }
    if (error === this.error) return;
    this.error = error;
    // Later, so that a listener that mends the attribute does not do so in the middle of an update.
    if (error) queueMicrotask(() => fire(this.host, "error", { message: error }));
  }
}
