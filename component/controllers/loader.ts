import { orThrow } from "../../core/data.ts";
import { setupOf } from "../../core/game/game.ts";
import { spell } from "../../core/levels/lettering.ts";
import type { Level } from "../../core/levels/level.ts";
import { hashLevelSet } from "../../core/levels/packed.ts";
import type { OpenReplay } from "../../core/replay/read.ts";
import { textOf } from "../host.ts";
import { fetchLevelFiles, fetchReplay, type NamedSource, readLevelSet } from "../sources.ts";
import { Controller } from "./controller.ts";

/** At most one of these. With none, the game plays the shipped levels. */
export interface Loaded {
  readonly levels?: Level[];
  readonly replay?: OpenReplay;
  readonly error?: string;
}

function readFiles(files: readonly NamedSource[]): Loaded {
  if (files.length === 0) return {};
  const levels = readLevelSet(files);
  // Files that are each fine can hold too many levels together.
  setupOf({ levels });
  return { levels };
}

function readText(text: string): Loaded {
  return { levels: [orThrow(() => spell(text), (cause) => new Error(`Cannot spell the text: ${cause}`))] };
}

/** Loads what the page points at: a replay, or else a text to spell, or else level files and inline levels. */
export class Loader extends Controller {
  /** `undefined` while something is on its way. */
  loaded: Loaded | undefined;
  /** The hash of the levels that arrived last, or "". */
  levelSet = "";
  /** Rises whenever something arrives. */
  revision = 0;
  #wanted = "";
  #request: AbortController | undefined;

  hostConnected(): void {
    const observer = new MutationObserver(() => this.host.requestUpdate());
    observer.observe(this.host, { childList: true, subtree: true, characterData: true });
    this.onDisconnect(() => observer.disconnect());
    this.host.requestUpdate();
  }

  /** Loads again if the page now points at something else. What needs no download is there at once. */
  refresh(): void {
    const { host } = this;
    const replay = textOf(host.replay);
    const text = textOf(host.text);
    const urls = Array.isArray(host.levels)
      ? host.levels.map(textOf)
      : textOf(host.levels).split(/,?\s+/).filter(Boolean);
    const inline = [...host.querySelectorAll('script[type="text/breakout-level"]')]
      .map((script, index): NamedSource => [`inline level ${index + 1}`, script.textContent]);
    const wanted = JSON.stringify([replay, text, urls, inline]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;

    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const settle = (read: () => Loaded): void => {
      if (!signal.aborted) this.#take(read);
    };
    const fail = (error: Error): void => settle(() => ({ error: error.message }));
    this.loaded = undefined;
    if (replay) fetchReplay(replay, signal).then((replay) => settle(() => ({ replay })), fail);
    else if (text) settle(() => readText(text));
    else if (urls.length === 0) settle(() => readFiles(inline));
    else fetchLevelFiles(urls, signal).then((files) => settle(() => readFiles([...files, ...inline])), fail);
  }

  #take(read: () => Loaded): void {
    try {
      this.loaded = read();
    } catch (error) {
      this.loaded = { error: (error as Error).message };
    }
    this.levelSet = this.loaded.levels ? hashLevelSet(this.loaded.levels) : "";
    this.revision++;
    this.host.requestUpdate();
  }
}
