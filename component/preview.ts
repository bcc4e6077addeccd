import { botWith } from "../core/bot/bot.ts";
import { createGame, type GameOptions } from "../core/game/game.ts";
import type { GameState } from "../core/game/state.ts";
import { isCampaign } from "../core/levels/campaign.ts";
import { spell } from "../core/levels/lettering.ts";
import { isPlayable } from "../core/levels/level.ts";
import { hashLevelSet } from "../core/levels/packed.ts";
import { Match } from "./shows.ts";

/** What is behind the menu, for one set of options. */
export class Preview {
  readonly options: GameOptions;
  /** The game to come, for the status bar. */
  readonly next: GameState;
  /** For the field: the page's own first level, or else the logo. */
  readonly picture: GameState;
  demo: Match | undefined;

  constructor(options: GameOptions) {
    const { levels } = options;
    const isShipped = !levels || isCampaign(hashLevelSet(levels));
    this.options = options;
    this.next = createGame(options).state;
    this.picture = createGame({ levels: [isShipped ? spell("Breakout") : levels.find(isPlayable)!] }).state;
  }

  /** Has the bot play one game after another, or stops it. */
  runDemo(isWanted: boolean): void {
    if (!isWanted) this.demo = undefined;
    else if (!this.demo || this.demo.done) {
      this.demo = new Match(this.options, botWith({ delay: 60, error: 0.6, seed: 1 }).input);
    }
  }
}
