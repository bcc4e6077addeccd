import { asChoice, asInteger } from "../../core/data.ts";
import { DEFAULT_MODE, MODE_NAMES, type ModeName } from "../../core/game/modes.ts";
import { MAX_SEED } from "../../core/game/random.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/game/tuning.ts";
import { checkName } from "../../core/scores/entries.ts";
import { type Host, textOf } from "../host.ts";
import { readStored, store } from "../storage.ts";

export interface Choices {
  readonly mode: ModeName;
  readonly difficulty: Difficulty;
  readonly seed: number | undefined;
}

function remembered<T>(key: string, choices: readonly T[], fallback: T): T {
  const value = readStored(key) as T;
  return choices.includes(value) ? value : fallback;
}

/** The page's attributes, or else what the player chose last time, or else the defaults. */
export class Settings {
  readonly #host: Host;
  #muted: boolean | undefined;
  /** The mode is remembered for each level set, so that a page that spells a text does not open in survival. */
  #modeKey = "";

  constructor(host: Host) {
    this.#host = host;
  }

  get muted(): boolean {
    return this.#muted ??= readStored("muted") === "true";
  }
  set muted(value: boolean) {
    this.#muted = value;
  }

  get player(): string {
    return textOf(this.#host.player ?? readStored("player"));
  }

  /** Throws a `DataError` for an attribute that makes no sense. */
  read(levelSet: string): Choices {
    const { mode, difficulty, seed, player } = this.#host;
    const digits = textOf(seed);
    this.#modeKey = `mode:${levelSet}`;
    if (textOf(player)) checkName(textOf(player));
    return {
      mode: asChoice(
        textOf(mode).toLowerCase() || remembered(this.#modeKey, MODE_NAMES, DEFAULT_MODE),
        "mode",
        MODE_NAMES,
      ),
      difficulty: asChoice(
        textOf(difficulty).toLowerCase() || remembered("difficulty", DIFFICULTIES, "medium"),
        "difficulty",
        DIFFICULTIES,
      ),
      seed: digits ? asInteger(/^\d+$/.test(digits) ? Number(digits) : digits, "seed", 0, MAX_SEED) : undefined,
    };
  }

  choose(key: "mode" | "difficulty" | "player", value: string): void {
    this.#host[key] = value;
    store(key === "mode" ? this.#modeKey : key, value);
  }

  toggleMute(): void {
    store("muted", String(this.#host.muted = !this.muted));
  }
}
