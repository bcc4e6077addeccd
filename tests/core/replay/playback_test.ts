import assert from "node:assert/strict";
import { autoplay } from "../../../core/bot/autoplay.ts";
import { Playback } from "../../../core/replay/playback.ts";
import { openReplay } from "../../../core/replay/read.ts";
import { recordedGames } from "../../support/recorded.ts";
import { botGame, withResult } from "./samples.ts";

function prepared(replay) {
  const playback = new Playback(openReplay(replay));
  while (!playback.prepare());
  return playback;
}

Deno.test("seeking either way shows what stepping does, with key frames or without, and stops at the end", () => {
  const replay = autoplay({ mode: "invasion" }, 40).toReplay();
  const stepped = new Playback(openReplay(replay));
  const states = new Map();
  // Key frames lie 2,400 ticks apart.
  for (const tick of [0, 300, 2399, 2400, 2401, 3333, 4799]) {
    while (stepped.state.tick < tick) stepped.step();
    states.set(tick, { ...stepped.state });
  }
  for (const sought of [new Playback(openReplay(replay)), prepared(replay)]) {
    sought.seek(Infinity);
    assert.deepEqual([sought.done, sought.state.tick, sought.step()], [true, replay.result.ticks, []]);
    for (const tick of [300, 3333, 2400, 2401, 0, 4799, 2399, 2400, 3333]) {
      sought.seek(tick);
      assert.deepEqual({ ...sought.state }, states.get(tick));
      sought.step();
    }
  }
});

Deno.test("preparing a replay finds out whether it verifies", () => {
  const replay = botGame();
  assert.equal(prepared(replay).verdict.ok, true);
  assert.equal(prepared(withResult(replay, { score: 1 })).verdict.ok, false);
});

Deno.test("from each key frame of the recorded games, play goes on as it did", () => {
  for (const [name, replay] of recordedGames("replays")) {
    const [stepped, sought] = [new Playback(openReplay(replay)), prepared(replay)];
    for (let tick = 2399; tick < replay.result.ticks; tick += 2400) {
      while (stepped.state.tick < tick) stepped.step();
      sought.seek(0);
      sought.seek(tick);
      assert.deepEqual({ ...sought.state }, { ...stepped.state }, `${name} at ${tick}`);
    }
  }
});
