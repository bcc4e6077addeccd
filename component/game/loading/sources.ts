// From what a page points at to what the element plays.
import { orThrow } from "../../../core/data/errors.ts";
import type { Rules } from "../../../core/engine/world.ts";
import { spell } from "../../../core/levels/lettering.ts";
import { type Level, MAX_FILE_BYTES } from "../../../core/levels/level.ts";
import type { Playback } from "../../../core/replay/playback.ts";
import { MAX_REPLAY_BYTES } from "../../../core/replay/replay.ts";
import { Fault } from "../fault.ts";
import type { NamedSource } from "../parts/level_reader.ts";
import { download } from "./download.ts";
import { READER, VIEWER } from "./parts.ts";

export interface Sources {
  /** Wins over all the others. */
  readonly replay: string;
  /** Wins over levels. */
  readonly text: string;
  readonly urls: readonly string[];
  readonly inline: readonly string[];
}

/** With neither levels nor a replay, the game plays the shipped levels. */
export interface Loaded {
  readonly levels?: readonly Level[];
  readonly isLettered?: boolean;
  readonly playback?: Playback;
}

/** A file's name as its author knows it. */
function nameOfUrl(url: string): string {
  const path = url.split("?")[0];
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

async function loadReplay(url: string, signal: AbortSignal): Promise<Loaded> {
  const [bytes, viewer] = await Promise.all([download(url, MAX_REPLAY_BYTES, signal), VIEWER.load()]);
  const playback = viewer.openPlayback(bytes, url);
  await viewer.preparePlayback(playback, () => !signal.aborted);
  return { playback };
}

async function loadLevels(
  urls: readonly string[],
  inline: NamedSource[],
  rules: Rules,
  signal: AbortSignal,
): Promise<Loaded> {
  const fetchFile = async (
    url: string,
  ): Promise<NamedSource> => [nameOfUrl(url), await download(url, MAX_FILE_BYTES, signal)];
  const [files, reader] = await Promise.all([Promise.all(urls.map(fetchFile)), READER.load()]);
  return { levels: reader.readLevelSet([...files, ...inline], rules) };
}

/** What needs no download is there at once. Throws, or rejects with, a `Fault`. */
export function loadSources(
  { replay, text, urls, inline }: Sources,
  rules: Rules,
  signal: AbortSignal,
): Loaded | Promise<Loaded> {
  if (replay) return loadReplay(replay, signal);
  if (text) {
    return { levels: [orThrow(() => spell(text), (cause) => new Fault("fault.text", cause))], isLettered: true };
  }
  const named = inline.map((content, index): NamedSource => [`inline level ${index + 1}`, content]);
  if (urls.length === 0 && inline.length === 0) return {};
  if (urls.length === 0 && READER.module) return { levels: READER.module.readLevelSet(named, rules) };
  return loadLevels(urls, named, rules, signal);
}
