import { orThrow } from "../../../core/data/errors.ts";
import type { Rules } from "../../../core/engine/world.ts";
import { spell } from "../../../core/levels/lettering.ts";
import { Fault } from "../fault.ts";
import { READER, VIEWER } from "./parts.ts";
import type { Loaded, Sources } from "./sources.ts";

/** What needs no download is there at once. Throws, or rejects with, a `Fault`. */
export function loadSources(sources: Sources, rules: Rules, signal: AbortSignal): Loaded | Promise<Loaded> {
  const { replay, text, urls, inline } = sources;
  if (replay) return VIEWER.load().then((viewer) => viewer.loadReplay(replay, signal));
  if (text) {
    return { levels: [orThrow(() => spell(text), (cause) => new Fault("fault.text", cause))], isLettered: true };
  }
  if (urls.length === 0 && inline.length === 0) return {};
  return READER.module?.loadLevels(sources, rules, signal) ??
    READER.load().then((reader) => reader.loadLevels(sources, rules, signal));
}
