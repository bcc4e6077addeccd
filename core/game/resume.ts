import { asInteger } from "../data/checks.ts";
import { DataError, orThrow } from "../data/errors.ts";
import { createWorld } from "../engine/create_world.ts";
import { MAX_TICKS, TICKS_PER_SECOND } from "../engine/field.ts";
import { tick } from "../engine/tick.ts";
import type { World } from "../engine/world.ts";
import { type OpenReplay, openReplay } from "../replay/read.ts";
import { Recording } from "../replay/recording.ts";
import { type Replay, resultOf } from "../replay/replay.ts";
import { type Game, gameOf } from "./game.ts";

export interface ResumeOptions {
  /** Default, and at most: the replay's last. */
  readonly tick?: number;
}

function diverged(world: World): DataError {
  return new DataError(`the replay does not verify: it has diverged by tick ${world.tick}`);
}

function playTo({ replay, setup, inputs }: OpenReplay, wantedTick: number): Game {
  const world = createWorld(setup);
  const recording = new Recording();
  while (world.tick < Math.min(wantedTick, inputs.length) && world.outcome === "unfinished") {
    const input = inputs[world.tick];
    tick(world, input);
    recording.add(input, world);
    const seconds = world.tick / TICKS_PER_SECOND;
    if (Number.isInteger(seconds) && recording.checkpoint !== replay.checkpoints[seconds - 1]) throw diverged(world);
  }
  const isAtEnd = world.tick === inputs.length || world.outcome !== "unfinished";
  if (isAtEnd && resultOf(world).hash !== replay.result.hash) throw diverged(world);
  return gameOf(world, recording);
}

/**
 * Takes a recorded game up again.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame } from "./create_game.ts";
 *
 * const game = createGame();
 * for (let tick = 0; tick < 300; tick++) game.step({ action: true });
 * assert.equal(resumeGame(game.toReplay(), { tick: 200 }).state.tick, 200);
 * ```
 *
 * @param replay What `toReplay` or `parseReplay` gave.
 * @param options The tick to stop at.
 * @returns The game as it was at that tick. It plays on, and its own replay holds it from the start.
 * @throws {RangeError} For a malformed replay, one that does not verify up to that tick, or a bad `tick`.
 */
export function resumeGame(replay: Replay, options: ResumeOptions = {}): Game {
  return orThrow(
    () => playTo(openReplay(replay), asInteger(options.tick ?? MAX_TICKS, "tick")),
    (cause) => new RangeError(`Cannot resume the game: ${cause}`),
  );
}
