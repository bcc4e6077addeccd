import { asInteger } from "../data/checks.ts";
import { orThrow } from "../data/errors.ts";
import { createWorld } from "../engine/create_world.ts";
import { type Game, gameOf } from "./game.ts";
import { jumpToLevel } from "./practice.ts";
import { type GameOptions, setupOf } from "./setup.ts";

/**
 * Starts a game.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const game = createGame({ mode: "survival", seed: 7 });
 * const ahead = game.clone();
 * ahead.step({ action: true });
 * assert.deepEqual([game.state.balls[0].held, ahead.state.balls[0].held], [true, false]);
 * ```
 *
 * @param options The rules, mode, difficulty, seed, levels and first level. Each has a default.
 * @returns The game, with its ball on the paddle.
 * @throws {RangeError} For a value that makes no sense.
 */
export function createGame(options: GameOptions = {}): Game {
  const game = gameOf(createWorld(setupOf(options)));
  if (options.level !== undefined) {
    jumpToLevel(
      game,
      orThrow(
        () => asInteger(options.level, "level", 1),
        (cause) => new RangeError(`Cannot create the game: ${cause}`),
      ),
    );
  }
  return game;
}
