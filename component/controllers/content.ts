import { DataError } from "../../core/data.ts";
import { type GameOptions, setupOf } from "../../core/game/game.ts";
import { spell } from "../../core/levels/lettering.ts";
import type { Level } from "../../core/levels/level.ts";
import { hashLevelSet } from "../../core/levels/packed.ts";
import type { OpenReplay } from "../../core/replay/read.ts";
import { fire, type Host, textOf } from "../host.ts";
import { fetchLevelFiles, fetchReplay, type NamedSource, readLevelSet } from "../sources.ts";
import { Controller } from "./controller.ts";
import type { Settings } from "./settings.ts";

interface Loaded {
  readonly levels?: Level[];
  readonly replay?: OpenReplay;
  readonly error?: string;
}

/** Turns the attributes and the inline levels into the options of the next game, a replay to watch, or an error. */
export class Content extends Controller {
  /** A new object whenever they change. */
  options: GameOptions = {};
  error = "";
  /** `undefined` while something is on its way. */
  loaded: Loaded | undefined;
  readonly #settings: Settings;
  #sourceKey = "";
  #optionsKey = "";
  #levelSet = "";
  #request: AbortController | undefined;

  constructor(host: Host, settings: Settings) {
    super(host);
    this.#settings = settings;
  }

  hostConnected(): void {
    const observer = new MutationObserver(() => this.host.requestUpdate());
    observer.observe(this.host, { childList: true, subtree: true, characterData: true });
    this.onDisconnect(() => observer.disconnect());
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.refresh();
  }

  refresh(): void {
    const { host } = this;
    const inline = [...host.querySelectorAll('script[type="text/breakout-level"]')].map((script) => script.textContent);
    const urls = Array.isArray(host.levels)
      ? host.levels.map(textOf)
      : textOf(host.levels).split(/,?\s+/).filter(Boolean);
    const wanted = [textOf(host.replay), textOf(host.text), urls, inline] as const;
    if (this.#sourceKey !== (this.#sourceKey = JSON.stringify(wanted))) this.#load(...wanted);

    let error = this.loaded?.error ?? "";
    try {
      const choices = this.#settings.read(this.#levelSet);
      const key = JSON.stringify(choices);
      if (this.#optionsKey !== (this.#optionsKey = key)) this.options = { ...choices, levels: this.loaded?.levels };
    } catch (fault) {
      error ||= (fault as Error).message;
    }
    if (error === this.error) return;
    this.error = error;
    // Later, so that a listener that mends the attribute does not do so in the middle of an update.
    if (error) queueMicrotask(() => fire(host, "error", { message: error }));
  }

  #load(replay: string, text: string, urls: string[], inline: string[]): void {
    this.#request?.abort();
    const { signal } = this.#request = new AbortController();
    const sources = inline.map((content, index): NamedSource => [`inline level ${index + 1}`, content]);
    const levelsOf = (files: NamedSource[]): Loaded => files.length > 0 ? { levels: readLevelSet(files) } : {};
    const settle = (read: () => Loaded): void => {
      if (signal.aborted) return;
      try {
        setupOf(this.loaded = read() as Loaded & GameOptions);
      } catch (error) {
        const prefix = text && !replay && error instanceof DataError ? "Cannot spell the text: " : "";
        this.loaded = { error: prefix + (error as Error).message };
      }
      this.#levelSet = this.loaded.levels ? hashLevelSet(this.loaded.levels) : "";
      this.#optionsKey = "";
      this.host.requestUpdate();
    };
    const fail = (error: Error): void => settle(() => ({ error: error.message }));
    this.loaded = undefined;
    if (replay) fetchReplay(replay, signal).then((replay) => settle(() => ({ replay })), fail);
    else if (text) settle(() => ({ levels: [spell(text)] }));
    else if (urls.length === 0) settle(() => levelsOf(sources));
    else fetchLevelFiles(urls, signal).then((files) => settle(() => levelsOf([...files, ...sources])), fail);
  }
}
