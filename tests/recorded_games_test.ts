import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { Playback } from "../core/replay/playback.ts";
import { openReplay } from "../core/replay/read.ts";
import { RULES_1 } from "../core/rules/v1/rules.ts";
import { RULES_2 } from "../core/rules/v2/rules.ts";
import { breakout } from "./support/cli.ts";
import { importEdited } from "./support/edited_source.ts";
import { RECORDED_FOLDERS, recordedGames } from "./support/recorded.ts";

Deno.test("replay with no path runs the project's recorded games, and they verify", async () => {
  const { code, stdout } = await breakout(["replay", "--format", "json"]);
  assert.equal(code, 0, stdout);
  assert.equal(JSON.parse(stdout).results.length, RECORDED_FOLDERS.flatMap(recordedGames).length);
});

const LATER_EVENTS = [
  "tally",
  "finale",
  "locks-opened",
  "portal-left",
  "drifter-destroyed",
  "boss-phase",
  "beam-fired",
  "perk-acted",
];

for (
  const [folder, rules, events] of [["replays", RULES_1, []], ["v1/replays", RULES_1, []], [
    "replays/rules-2",
    RULES_2,
    LATER_EVENTS,
  ]]
) {
  Deno.test(`the games in tests/${folder} cover every mode, brick, capsule, power and outcome`, () => {
    const seen = new Set();
    for (const [, replay] of recordedGames(folder)) {
      const playback = new Playback(openReplay(replay));
      seen.add(`mode ${replay.mode}`);
      while (!playback.done) {
        const { bricks } = playback.state;
        for (const { type, kind, brick } of playback.step()) {
          seen.add(type).add(`${type} ${kind}`);
          // A rainbow brick has settled by the time its event is told.
          if (brick) seen.add(`brick ${bricks.find(({ x, y }) => x === brick.x && y === brick.y)?.kind}`);
        }
      }
    }
    const wanted = [
      ...Object.keys(rules.modes).map((mode) => `mode ${mode}`),
      ...events,
      ...Object.keys(rules.brickTypes).filter((kind) => kind !== "portal").map((kind) => `brick ${kind}`),
      ...Object.keys(rules.capsuleTypes).map((kind) => `capsule-caught ${kind}`),
      ...Object.keys(rules.powerTypes).map((letter) => `power-used ${letter}`),
      ...["brick-destroyer", "wall-destroyer"].map((reward) => `streak-reward ${reward}`),
      ...["won", "lost", "quit"].map((outcome) => `game-over ${outcome}`),
      ...["descent", "boss-row", "boss-defeated", "fuse-lit", "brick-healed", "brick-grown", "life-lost"],
    ];
    assert.deepEqual(wanted.filter((thing) => !seen.has(thing)), []);
  });
}

const CHANGED_CONSTANTS = [
  ["tuning.ts", "outerSine: 0.883", "outerSine: 0.884"],
  ["tuning.ts", "keySpeed: 110", "keySpeed: 111"],
  ["tuning.ts", "creepPerSecond: 0.008", "creepPerSecond: 0.0081"],
  ["tuning.ts", "gravity: 45", "gravity: 45.001"],
  ["tuning.ts", "shotSpeed: 130", "shotSpeed: 131"],
  ["tuning.ts", "speed: 42", "speed: 43"],
  ["tuning.ts", "healSeconds: 4", "healSeconds: 0.5"],
  ["modes.ts", "SAVES_PER_RISE = 3", "SAVES_PER_RISE = 4"],
  ["bricks.ts", "points: 400", "points: 401"],
  ["capsules.ts", "modifiers.width += 6", "modifiers.width += 7"],
  ["capsules.ts", "modifiers.speed *= 0.7", "modifiers.speed *= 0.71"],
  ["tuning.ts", "inset: 1", "inset: 1.5"],
];

function engineWith(file, from, to) {
  return importEdited(["playback", "read", "verify"].map((name) => `core/replay/${name}.ts`), {
    [`core/rules/v1/${file}`](source) {
      assert.ok(source.includes(from), `${file} no longer holds ${from}`);
      return source.replace(from, to);
    },
  });
}

/** Steps both engines side by side and compares their public states, with no help from hashes. */
function firstDifference(replay, changed) {
  const games = [new Playback(openReplay(replay)), new changed.Playback(changed.openReplay(replay))];
  const texts = new WeakMap();
  const textOf = (bricks) => texts.get(bricks) ?? texts.set(bricks, JSON.stringify(bricks)).get(bricks);
  while (!games[0].done) {
    const [one, other] = games.map((game) => {
      game.step();
      const { bricks, ...rest } = game.state;
      return JSON.stringify(rest) + textOf(bricks);
    });
    if (one !== other) return games[0].state.tick;
  }
}

Deno.test("changing any one constant fails the recorded games, at the right tick", async (test) => {
  const traced = recordedGames("replays").map(([, replay]) => replay).filter((replay) => replay.trace);
  for (const [file, from, to] of CHANGED_CONSTANTS) {
    await test.step(`${file}: ${to}`, async () => {
      const changed = await engineWith(file, from, to);
      const failing = traced.filter((replay) => !changed.verifyReplay(replay).ok);
      assert.notEqual(failing.length, 0);
      for (const replay of failing) {
        const tick = firstDifference(replay, changed);
        const exact = changed.verifyReplay(replay).divergence;
        assert.equal(exact.tick, tick);
        assert.notEqual(exact.parts.length, 0);
        const rough = changed.verifyReplay({ ...replay, trace: undefined }).divergence;
        assert.ok(rough.tick >= tick, "a checkpoint cannot differ before the game does");
      }
    });
  }
  await esbuild.stop();
});
