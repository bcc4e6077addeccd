import { DIFFICULTIES } from "../../core/engine/tuning.ts";
import type { Rules } from "../../core/engine/world.ts";
import { hashLevelSet } from "../../core/levels/identity.ts";
import { type Level, MAX_LEVELS } from "../../core/levels/level.ts";
import { MAX_SEED } from "../../core/math/random.ts";
import { DEFAULT_MODE, MODE_NAMES, type ModeName } from "../../core/rules/names.ts";
import { seedOfDay } from "../../core/scores/days.ts";
import { fitName, isName, MAX_NAME_LENGTH } from "../../core/scores/entries.ts";
import { quote } from "../../core/text/wording.ts";
import { numberOf, textOf } from "./attributes.ts";
import { Fault } from "./fault.ts";
import type { GameHost } from "./host.ts";
import { rulesFor } from "./loading/opening.ts";
import { WHOLE_GAME } from "./loading/parts.ts";
import type { Loaded } from "./loading/sources.ts";
import type { Plan } from "./preview.ts";
import { readStored, store } from "./storage.ts";

/** Always the same list, so that two plans can be compared field by field. */
const NO_LEVELS: readonly Level[] = [];

function choiceOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new Fault("fault.choice", name, choices.join(", "), quote(value));
}

/** Those to choose from, whether or not they have been loaded. */
export function modesOn(rules: Rules): readonly ModeName[] {
  return WHOLE_GAME.module?.modeNamesOf(rulesFor(String(rules.version))) ?? MODE_NAMES;
}

/** The page's attributes, or else what the player chose last time, or else the defaults. */
export class Settings {
  readonly #host: GameHost;
  /** Storage is read once, so that a choice in another element or tab changes nothing here. */
  readonly #recalled: Record<string, string> = {};
  /** Where the mode is remembered: for each level set, or not at all. */
  #modeKey: string | undefined;

  constructor(host: GameHost) {
    this.#host = host;
  }

  get muted(): boolean {
    return this.#recall("muted") === "true";
  }
  set muted(value: boolean) {
    this.#recalled.muted = String(value);
  }

  /** Empty for a player who has given none. */
  get player(): string {
    return textOf(this.#host.player ?? this.#recall("player"));
  }

  /** Whether the next game is a campaign, on a page with no levels of its own. */
  get asksForCampaign(): boolean {
    return (textOf(this.#host.mode).toLowerCase() || this.#recall("mode:") || DEFAULT_MODE) === DEFAULT_MODE;
  }

  #recall(key: string): string {
    return this.#recalled[key] ??= readStored(key) ?? "";
  }

  #pick<T extends string>(name: "mode" | "difficulty", key: string | undefined, choices: readonly T[], fallback: T): T {
    const remembered = choices.find((choice) => key && choice === this.#recall(key));
    return choiceOf(name, textOf(this.#host[name]).toLowerCase() || (remembered ?? fallback), choices);
  }

  /** `undefined` while the mode is on its way. Throws a `Fault` for an attribute that makes no sense. */
  planFor({ levels, isLettered = false }: Loaded, rules: Rules): Plan | undefined {
    const player = textOf(this.#host.player);
    if (player && !isName(player)) throw new Fault("fault.player", MAX_NAME_LENGTH, quote(player));
    // A visitor comes for a page's text, and under a demo there is no menu to show why its levels are missing.
    const mustShowLevels = isLettered || (levels !== undefined && this.#host.demo);
    this.#modeKey = mustShowLevels ? undefined : `mode:${levels ? hashLevelSet(levels) : ""}`;
    const mode = this.#pick("mode", this.#modeKey, modesOn(rules), DEFAULT_MODE);
    if (!(mode in rules.modes)) return;
    const { generate, shippedLevels, difficulty, isDaily } = rules.modes[mode];
    return {
      rules,
      mode,
      difficulty: difficulty ?? this.#pick("difficulty", "difficulty", DIFFICULTIES, "medium"),
      seed: isDaily ? seedOfDay(new Date().toISOString()) : numberOf("seed", textOf(this.#host.seed), 0, MAX_SEED),
      level: numberOf("level", textOf(this.#host.level), 1, MAX_LEVELS),
      levels: generate ? NO_LEVELS : levels ?? shippedLevels!(),
      isLettered,
    };
  }

  choose(key: "mode" | "difficulty", value: string): void {
    this.#host[key] = value;
    const place = key === "mode" ? this.#modeKey : key;
    if (place) store(place, value);
  }

  /** The error screen is for page owners, and a player could not leave it, so what is typed is made to fit. */
  rename(typed: string): void {
    const name = fitName(typed).trim();
    this.#host.player = isName(name) ? name : "";
    store("player", this.player);
  }

  toggleMute(): void {
    this.#host.muted = !this.muted;
    store("muted", String(this.muted));
  }
}
