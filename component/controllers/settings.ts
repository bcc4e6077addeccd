import { asChoice, wholeNumber } from "../../core/data.ts";
import { DEFAULT_MODE, MODE_NAMES, type ModeName } from "../../core/game/modes.ts";
import { MAX_SEED } from "../../core/game/random.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/game/tuning.ts";
import { checkName, isName } from "../../core/scores/entries.ts";
import { type Host, textOf } from "../host.ts";
import type { Translate } from "../labels.ts";
import { readStored, store } from "../storage.ts";

interface Choices {
  readonly mode: ModeName;
  readonly difficulty: Difficulty;
  readonly seed: number | undefined;
}

/** The page's attributes, or else what the player chose last time, or else the defaults. */
export class Settings {
  readonly #host: Host;
  readonly #say: Translate;
  /** Storage is read once, so that a choice in another element or tab changes nothing here. */
  readonly #recalled: Record<string, string> = {};
  /** The mode is remembered for each level set, so that a page that spells a text does not open in survival. */
  #modeKey = "";

  constructor(host: Host, say: Translate) {
    this.#host = host;
    this.#say = say;
  }

  get muted(): boolean {
    return this.#recall("muted") === "true";
  }
  set muted(value: boolean) {
    this.#recalled.muted = String(value);
  }

  get player(): string {
    return textOf(this.#host.player ?? this.#recall("player")) || this.#say("anonymous");
  }

  #recall(key: string): string {
    return this.#recalled[key] ??= readStored(key) ?? "";
  }

  #pick<T extends string>(name: "mode" | "difficulty", key: string, choices: readonly T[], fallback: T): T {
    const remembered = choices.find((choice) => choice === this.#recall(key));
    return asChoice(textOf(this.#host[name]).toLowerCase() || (remembered ?? fallback), name, choices);
  }

  /** Throws a `DataError` for an attribute that makes no sense. */
  read(levelSet: string): Choices {
    const { seed, player } = this.#host;
    const digits = textOf(seed);
    this.#modeKey = `mode:${levelSet}`;
    if (textOf(player)) checkName(textOf(player));
    return {
      mode: this.#pick("mode", this.#modeKey, MODE_NAMES, DEFAULT_MODE),
      difficulty: this.#pick("difficulty", "difficulty", DIFFICULTIES, "medium"),
      seed: digits ? wholeNumber(digits, "seed", 0, MAX_SEED) : undefined,
    };
  }

  choose(key: "mode" | "difficulty" | "player", value: string): void {
    // The error screen is for page owners: a player could not leave it.
    if (!isName(value)) value = "";
    this.#host[key] = value;
    store(key === "mode" ? this.#modeKey : key, value);
  }

  toggleMute(): void {
    this.#host.muted = !this.muted;
    store("muted", String(this.muted));
  }
}
