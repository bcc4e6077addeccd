// The three things that can be on the field: a player's game, the bot's demo, and a replay.
import type { GameEvent } from "../core/game/events.ts";
import { createGame, type GameOptions } from "../core/game/game.ts";
import type { Input } from "../core/game/input.ts";
import type { GameState } from "../core/game/state.ts";
import { Playback } from "../core/replay/playback.ts";
import type { Replay } from "../core/replay/replay.ts";
import { fire, type Host } from "./host.ts";

export interface Show {
  readonly state: GameState;
  readonly done: boolean;
  step(): readonly GameEvent[];
}

function seeded(options: GameOptions): GameOptions {
  return { ...options, seed: options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] };
}

/** A game that something steers. */
export class Match implements Show {
  readonly state: GameState;
  readonly toReplay: () => Replay;
  readonly step: (input?: Input) => readonly GameEvent[];

  constructor(options: GameOptions, steer: (state: GameState) => Input) {
    const { state, step, toReplay } = createGame(seeded(options));
    this.state = state;
    this.toReplay = toReplay;
    this.step = (input = steer(state)) => step(input);
  }

  get done(): boolean {
    return this.state.outcome !== "unfinished";
  }
}

export class Viewer extends Playback implements Show {
  speed = 1;
}

/** Tells the page what happened in one tick of a player's game. `level` is the one that the tick began on. */
export function tellPage(host: Host, match: Match, events: readonly GameEvent[], level: number): void {
  const { score, lives, outcome } = match.state;
  const points = events.reduce((sum, event) => sum + event.points, 0);
  if (points > 0) fire(host, "score", { score, points });
  for (const { type } of events) {
    if (type === "life-lost") fire(host, type, { lives });
    if (type === "level-complete") fire(host, type, { level, score });
    if (type === "game-over") fire(host, type, { outcome, score, replay: match.toReplay() });
  }
}
