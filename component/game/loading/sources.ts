// What a page points at, and what comes of it.
import type { Level } from "../../../core/levels/level.ts";
import type { Playback } from "../../../core/replay/playback.ts";

export interface Sources {
  /** Wins over all the others. */
  readonly replay: string;
  /** Wins over levels. */
  readonly text: string;
  readonly urls: readonly string[];
  readonly inline: readonly string[];
  /** As the page wrote it, or "". */
  readonly rules: string;
  /** Nothing but the campaign from its start, or a text, is asked for. */
  readonly isOpening: boolean;
}

/** With neither levels nor a replay, the game plays the shipped levels. */
export interface Loaded {
  readonly levels?: readonly Level[];
  readonly isLettered?: boolean;
  readonly playback?: Playback;
}
