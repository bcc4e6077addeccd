// What can be on the field: a game that a player or the bot steers, and a replay.
import { createWorld } from "../../core/engine/create_world.ts";
import type { Cheat } from "../../core/engine/input.ts";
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
  /** It began at a level of the page's choosing, and so enters no table. */
  readonly isPractice?: boolean;
}

export class Match implements Show {
  readonly setup: Setup;
  readonly isLettered: boolean;
  readonly isPractice: boolean;
  readonly game: Game;
  readonly state: GameState;

  constructor(setup: Setup, isLettered: boolean, practisedLevel?: number) {
    this.isPractice = practisedLevel !== undefined;
    this.setup = setup;
    this.isLettered = isLettered;
    this.game = gameOf(createWorld(setup));
    this.state = this.game.state;
    if (practisedLevel) this.#jumpTo(Math.min(practisedLevel, this.state.levelCount));
  }

  get done(): boolean {
    return this.state.outcome !== "unfinished";
  }

  /** By the inputs that the cheat keys give, so that the replay holds the jump and says that it does not count. */
  #jumpTo(level: number): void {
    this.game.step({ cheat: Math.min(level, 9) as Cheat });
    while (this.state.level < level) this.game.step({ cheat: "next" });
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

/** Only the game's own levels are translated: an author's words stay as they were written. */
function translated(
  group: "level" | "hint",
  { setup: { levels, rules }, state }: Show,
  say: Translate,
): string | undefined {
  const isOurs = levels.length === 0 || isCampaign(levels, rules);
  return isOurs ? say.find(`${group}.${slugOf(state.levelName)}`) : undefined;
}

export function slugOf(name: string): string {
  return name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
}

export function levelNameOf(show: Show, say: Translate): string {
  return translated("level", show, say) ?? show.state.levelName;
}

export function hintOf(show: Show, say: Translate): string {
  return show.state.hint ? translated("hint", show, say) ?? show.state.hint : "";
}
