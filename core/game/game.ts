import { cloneWorld } from "../engine/clone.ts";
import { type GameEvent, NO_EVENTS } from "../engine/events.ts";
import { type Input, quantise } from "../engine/input.ts";
import { tickWithEvents } from "../engine/tick.ts";
import type { World } from "../engine/world.ts";
import { Recording } from "../replay/recording.ts";
import type { Replay } from "../replay/replay.ts";
import { type GameState, viewOf } from "./state.ts";

/** A game in progress, which records itself as it is played. */
export interface Game {
  readonly state: GameState;
  /** Plays one tick and returns what happened in it. Once the game is over, it does nothing. */
  step(input?: Input): readonly GameEvent[];
  /** The game so far. */
  toReplay(): Replay;
  /** An independent copy, its replay included. The cost does not grow with the game's length. */
  clone(): Game;
}

const NO_INPUT: Input = {};

/** The game that plays on from a world, and from the recording of how that came about. */
export function gameOf(world: World, recording: Recording = new Recording()): Game {
  return Object.freeze({
    state: viewOf(world),
    step(input: Input = NO_INPUT): readonly GameEvent[] {
      if (world.outcome !== "unfinished") return NO_EVENTS;
      const code = quantise(input, world.rules);
      const events = tickWithEvents(world, code);
      recording.add(code, world);
      return events;
    },
    toReplay: () => recording.toReplay(world),
    clone: () => gameOf(cloneWorld(world), recording.clone()),
  });
}
