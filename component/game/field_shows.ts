// What can be on the field: a game that a player or the bot steers, and a replay.
import { createWorld } from "../../core/engine/create_world.ts";
import type { Setup } from "../../core/engine/world.ts";
import { isCampaign } from "../../core/game/campaign.ts";
import { type Game, gameOf } from "../../core/game/game.ts";
import type { GameState } from "../../core/game/state.ts";
import type { Playback } from "../../core/replay/playback.ts";
import type { Translate } from "../locales/translate.ts";

export interface Show {
  readonly setup: Setup;
  readonly state: GameState;
  /** Its level is a text that was spelled in bricks. */
  readonly isLettered: boolean;
}

export class Match implements Show {
  readonly setup: Setup;
  readonly isLettered: boolean;
  readonly game: Game;
  readonly state: GameState;

  constructor(setup: Setup, isLettered: boolean) {
    this.setup = setup;
    this.isLettered = isLettered;
    this.game = gameOf(createWorld(setup));
    this.state = this.game.state;
  }

  get done(): boolean {
    return this.state.outcome !== "unfinished";
  }
}

export class Viewer implements Show {
  readonly playback: Playback;
  readonly setup: Setup;
  readonly isLettered: boolean;
  speed = 1;

  constructor(playback: Playback, isLettered = false) {
    this.playback = playback;
    this.setup = playback.source.setup;
    this.isLettered = isLettered;
  }

  get state(): GameState {
    return this.playback.state;
  }
}

/** A level's name as a player reads it. Only the game's own are translated: an author's stays as it was written. */
export function levelNameOf({ setup: { levels, rules }, state: { levelName } }: Show, say: Translate): string {
  const isOurs = levels.length === 0 || isCampaign(levels, rules);
  return (isOurs ? say.find(`level.${levelName.toLowerCase().replaceAll(" ", "-")}`) : undefined) ?? levelName;
}
