// Another version beside the released ones.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import * as released from "../../../mod.ts";
import { ROOT } from "../../support/cli.ts";
import { addingVersion, importEdited } from "../../support/edited_source.ts";
import { recordedGames } from "../../support/recorded.ts";
import { GIFTS } from "../../support/throwaway_version.ts";

const both = await importEdited(
  ["mod.ts", "core/bot/autoplay.ts", "core/replay/verify.ts"],
  addingVersion(`${ROOT}tests/support/throwaway_version.ts`),
);
await esbuild.stop();
const { levels, diagnostics } = both.parseLevels(GIFTS);

Deno.test("the new symbol is the new brick in its format, and stays a pink brick in format 1", () => {
  assert.deepEqual([diagnostics, levels[0].cells[1][0]], [[], { kind: "gift", toughness: 1 }]);
  for (const text of ["1!", "format: 1\n1!"]) {
    assert.deepEqual(both.parseLevels(text).levels, released.parseLevels(text).levels);
  }
  assert.equal(released.parseLevels(GIFTS).diagnostics[0].rule, "newer-format");
});

Deno.test("a file is written in the lowest format that holds it", () => {
  assert.match(both.formatLevels(levels), /^format: 3\n/);
  assert.deepEqual(both.parseLevels(both.formatLevels(levels)).levels, levels);
  const old = both.parseLevels("format: 2\n1#*").levels;
  assert.equal(both.formatLevels(old), released.formatLevels(old));
});

Deno.test("the new version plays by its own mode, brick and ball, and verifies", () => {
  const game = both.createGame({ mode: "sprint", levels });
  // The paddle's top is at 92.
  assert.deepEqual([game.state.rules, game.state.balls[0].y], [3, 92 - 4]);
  game.step({ cheat: "shrug" });
  while (game.state.outcome === "unfinished") game.step({ action: true });
  const { outcome, score, lives, bricksLeft, cheated } = game.state;
  const gifts = 8 - bricksLeft;
  assert.deepEqual([outcome, score, lives, cheated], ["won", gifts * 2 * 700, 3 + gifts, false]);

  const replay = both.withTrace(game.toReplay());
  assert.ok(both.verifyReplay(replay).ok);
  assert.deepEqual({ ...both.resumeGame(replay).state }, { ...game.state });
  assert.match(released.verifyReplay(replay).error, /rules version 3 is newer/);
});

Deno.test("a call that names no rules gets the lowest version that has what it needs", () => {
  const versionFor = (options) => both.createGame(options).state.rules;
  const calls = [{}, { mode: "invasion" }, { mode: "sprint" }, { levels }, { rules: both.LATEST_RULES }];
  assert.deepEqual(calls.map(versionFor), [1, 1, 3, 3, 3]);
  assert.throws(
    () => versionFor({ rules: 1, mode: "sprint" }),
    /mode must be one of campaign, invasion, shuffle, survival,/,
  );
});

Deno.test("version 1 is unchanged beside it", () => {
  for (const [name, replay] of recordedGames("v1/replays")) assert.ok(both.verifyReplay(replay).ok, name);
  const [old, beside, other] = [released.createGame(), both.createGame(), both.createGame({ rules: 3 })];
  const bot = released.createBot();
  for (let tick = 0; tick < 6000; tick++) {
    const input = bot.input(old.state);
    other.step(input);
    assert.deepEqual(beside.step(input), old.step(input));
  }
  assert.deepEqual(beside.toReplay(), old.toReplay());
});
