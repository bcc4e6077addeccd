import { asFields, asList, DataError, orThrow } from "../data.ts";
import { campaignLevels } from "../levels/campaign.ts";
import { DEFAULT_SETTINGS, isPlayable, type Level } from "../levels/level.ts";
import { packLevel } from "../levels/packed.ts";
import { encodeInputs, grown } from "../replay/inputs.ts";
import { readSetup } from "../replay/read.ts";
import { checkpointOf, hashInputs, type Replay, REPLAY_FORMAT, resultOf } from "../replay/replay.ts";
import type { GameEvent } from "./events.ts";
import { TICKS_PER_SECOND } from "./field.ts";
import { type Input, quantise } from "./input.ts";
import { DEFAULT_MODE, type ModeName } from "./modes.ts";
import { createWorld, type Setup } from "./progress.ts";
import { LATEST_RULES } from "./rules.ts";
import { type GameState, viewOf } from "./state.ts";
import { tick } from "./tick.ts";
import type { Difficulty } from "./tuning.ts";
import type { World } from "./world.ts";

export interface GameOptions {
  /** Default: `campaign`. */
  readonly mode?: ModeName;
  /** Default: `medium`. */
  readonly difficulty?: Difficulty;
  /** A whole number from 0 to 4,294,967,295. Default: 1. */
  readonly seed?: number;
  /** What a campaign plays, less any level with nothing to break. Default: the shipped levels. */
  readonly levels?: readonly Level[];
  /** Default: the latest version. */
  readonly rules?: number;
}

export interface Game {
  readonly state: GameState;
  /** Plays one tick and returns what happened in it. Once the game is over, it does nothing. */
  step(input?: Input): readonly GameEvent[];
  /** The game so far. */
  toReplay(): Replay;
}

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);
const NO_INPUT: Input = {};

export function stepWorld(world: World, input: number): readonly GameEvent[] {
  world.listening = true;
  tick(world, input);
  const events = world.events ?? NO_EVENTS;
  world.events = null;
  return events;
}

function playableLevels(levels: readonly Level[]): Level[] {
  asList(levels, "levels").forEach((level, index) => {
    const name = `levels[${index}].cells`;
    for (const row of asList(asFields(level, `levels[${index}]`).cells, name)) asList(row, `a row of ${name}`);
  });
  const playable = levels.filter(isPlayable);
  if (playable.length === 0) throw new DataError("no level has anything to break");
  return playable.map((level) => ({ ...DEFAULT_SETTINGS, ...level }));
}

export function setupOf(options: GameOptions): Setup {
  const { mode = DEFAULT_MODE, difficulty = "medium", seed = 1, rules = LATEST_RULES.version } = options;
  // Going through the replay's form checks the levels and copies them, and makes the game the one that will replay.
  return orThrow(() => {
    const levels = LATEST_RULES.modes[mode]?.generate ? [] : playableLevels(options.levels ?? campaignLevels());
    return readSetup({ rules, mode, difficulty, seed, levels: levels.map(packLevel) });
  }, (cause) => new RangeError(`Cannot create the game: ${cause}`));
}

/** Starts a game, and records it as it is played. Throws a `RangeError` for options that make no sense. */
export function createGame(options: GameOptions = {}): Game {
  const setup = setupOf(options);
  const world = createWorld(setup);
  let log: Uint16Array = new Uint16Array(4096);
  const checkpoints: string[] = [];
  return Object.freeze({
    state: viewOf(world, setup),
    step(input: Input = NO_INPUT): readonly GameEvent[] {
      if (world.outcome !== "unfinished") return NO_EVENTS;
      const code = quantise(input);
      if (world.tick === log.length) log = grown(log, log.length);
      log[world.tick] = code;
      const events = stepWorld(world, code);
      if (world.tick % TICKS_PER_SECOND === 0) checkpoints.push(checkpointOf(world));
      return events;
    },
    toReplay(): Replay {
      const inputs = encodeInputs(log.subarray(0, world.tick));
      return {
        format: REPLAY_FORMAT,
        rules: setup.rules.version,
        mode: setup.mode as ModeName,
        difficulty: setup.difficulty,
        seed: setup.seed,
        result: resultOf(world),
        levels: setup.levels.map(packLevel),
        inputs,
        inputsHash: hashInputs(inputs),
        checkpoints: [...checkpoints],
      };
    },
  });
}
