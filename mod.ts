/**
 * The pure core of the game: the same in Deno, Node and browsers.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const game = createGame({ levels: parseLevels("1221").levels, seed: 7 });
 * const bot = createBot();
 * while (game.state.outcome === "unfinished") game.step(bot.input(game.state));
 * assert.equal(verifyReplay(game.toReplay()).score, game.state.score);
 * ```
 *
 * @module
 */
export { type Bot, type BotOptions, createBot } from "./core/bot/bot.ts";
export type { BrickState, GameEvent, GameEventType } from "./core/game/events.ts";
export { createGame, type Game, type GameOptions } from "./core/game/game.ts";
export type { Input } from "./core/game/input.ts";
export type { ModeName } from "./core/game/modes.ts";
export type { GameState } from "./core/game/state.ts";
export type { Difficulty } from "./core/game/tuning.ts";
export type { Diagnostic } from "./core/levels/diagnostics.ts";
export { formatLevels } from "./core/levels/format.ts";
export type { Cell, Level } from "./core/levels/level.ts";
export { parseLevels } from "./core/levels/parse.ts";
export { parseReplay } from "./core/replay/read.ts";
export { formatReplay, type Replay } from "./core/replay/replay.ts";
export { type Verification, verifyReplay } from "./core/replay/verify.ts";
export { formatScores, parseScores } from "./core/scores/file.ts";
export { addScore, boardFor } from "./core/scores/library.ts";
export { type BoardId, createScoreTable, type ScoreEntry, type ScoreTable, topScores } from "./core/scores/table.ts";
