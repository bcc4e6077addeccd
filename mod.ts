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
export type { BrickState, GameEvent, GameEventType } from "./core/engine/events.ts";
export type { Input } from "./core/engine/input.ts";
export type { Difficulty } from "./core/engine/tuning.ts";
export { createGame } from "./core/game/create_game.ts";
export type { Game } from "./core/game/game.ts";
export { resumeGame, type ResumeOptions } from "./core/game/resume.ts";
export type { GameOptions } from "./core/game/setup.ts";
export type { GameState } from "./core/game/state.ts";
export type { Cell, Level } from "./core/levels/level.ts";
export type { Diagnostic } from "./core/levels/read/diagnostics.ts";
export { parseLevels } from "./core/levels/read/parse.ts";
export { formatLevels } from "./core/levels/write.ts";
export { formatLink, type Link, parseLink } from "./core/links/link.ts";
export { parseReplay } from "./core/replay/read.ts";
export { formatReplay, type Replay } from "./core/replay/replay.ts";
export { type Verification, verifyReplay } from "./core/replay/verify.ts";
export { LATEST_RULES } from "./core/rules/lookup.ts";
export type { ModeName } from "./core/rules/names.ts";
export { addScore } from "./core/scores/add_score.ts";
export { boardFor } from "./core/scores/board_for.ts";
export { formatScores, parseScores } from "./core/scores/file.ts";
export { type BoardId, createScoreTable, type ScoreEntry, type ScoreTable, topScores } from "./core/scores/table.ts";
