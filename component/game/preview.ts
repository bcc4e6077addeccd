import type { Bot } from "../../core/bot/bot.ts";
import type { GameEvent } from "../../core/engine/events.ts";
import type { Setup } from "../../core/engine/world.ts";
import { isCampaign } from "../../core/game/campaign.ts";
import { spell } from "../../core/levels/lettering.ts";
import { DEFAULT_MODE } from "../../core/rules/names.ts";
import { type Ghost, Match, type Show } from "./field_shows.ts";

/** What the page and the player have chosen for the next game. */
export interface Plan extends Omit<Setup, "seed"> {
  /** Without one, every game differs. */
  readonly seed: number | undefined;
  /** For practice. Past the last level, it is the last. */
  readonly level: number | undefined;
  readonly isLettered: boolean;
  readonly makeGhost?: () => Ghost;
}

export function matchFor({ isLettered, seed, level, makeGhost, ...setup }: Plan): Match {
  const match = new Match({ ...setup, seed: seed ?? crypto.getRandomValues(new Uint32Array(1))[0] }, isLettered, level);
  match.ghost = makeGhost?.();
  return match;
}

/** What is behind the menu, for one plan. */
export class Preview {
  readonly plan: Plan;
  /** The game to come, for the status bar. */
  readonly next: Show;
  /** For the field: the page's own first level, or else the logo. */
  readonly cover: Show;
  #demo: { readonly match: Match; readonly bot: Bot } | undefined;

  constructor(plan: Plan) {
    const { rules, levels, isLettered } = this.plan = plan;
    const hasLogo = levels.length === 0 || isCampaign(levels, rules);
    const next = this.next = matchFor({ ...plan, seed: plan.seed ?? 1 });
    const first = hasLogo ? spell("Breakout") : levels[next.state.level - 1];
    this.cover = new Match({ ...next.setup, mode: DEFAULT_MODE, levels: [first] }, hasLogo || isLettered);
  }

  get demo(): Match | undefined {
    return this.#demo?.match;
  }

  /** Has a bot play one game after another, or with none stops that. */
  runDemo(makeBot: (() => Bot) | undefined): void {
    if (!makeBot) this.#demo = undefined;
    else if (!this.#demo || this.#demo.match.done) {
      this.#demo = { match: matchFor({ ...this.plan, makeGhost: undefined }), bot: makeBot() };
    }
  }

  stepDemo(): readonly GameEvent[] {
    const { match, bot } = this.#demo!;
    return match.game.step(bot.input(match.state));
  }
}
