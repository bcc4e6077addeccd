// What look-ahead and the viewer wait for.
import { autoplay } from "../../core/bot/autoplay.ts";
import { cloneWorld } from "../../core/engine/clone.ts";
import { toTicks } from "../../core/engine/field.ts";
import { tick } from "../../core/engine/tick.ts";
import { resumeGame } from "../../core/game/resume.ts";
import { type GameOptions, setupOf } from "../../core/game/setup.ts";
import { createRandom, nextFraction } from "../../core/math/random.ts";
import { percentile } from "../../core/math/statistics.ts";
import { Playback } from "../../core/replay/playback.ts";
import { openReplay } from "../../core/replay/read.ts";
import { Rerun } from "../../core/replay/rerun.ts";
import { markdownTable } from "../markdown_table.ts";
import { recordTrembling, wallOf } from "./games.ts";
import { medianSeconds } from "./timing.ts";

const CLONED_AT = 90_000;
const TIMES = 200;
const SEEKS = 500;

async function benchCloning(): Promise<string[][]> {
  const game = resumeGame(autoplay({}, 15 * 60).toReplay(), { tick: CLONED_AT + 1000 });
  const { inputs, setup } = openReplay(game.toReplay());
  const original = resumeGame(game.toReplay(), { tick: CLONED_AT });
  const { world } = new Rerun(setup, inputs).runTo(CLONED_AT);
  // The cheapest ticks that there are, those of verification, on copies that are made beforehand.
  const rounds = 21;
  const worlds = Array.from({ length: (rounds + 1) * TIMES }, () => cloneWorld(world));
  function repeat(job: () => void): () => void {
    return () => Array.from({ length: TIMES }, job);
  }
  const seconds = await medianSeconds([
    repeat(() => void original.clone()),
    repeat(() => {
      const copy = worlds.pop()!;
      while (copy.tick < inputs.length) tick(copy, inputs[copy.tick]);
    }),
  ], rounds);
  return ["a clone of the campaign at tick 90,000", "the next 1,000 ticks"]
    .map((name, index) => [name, (seconds[index] / TIMES * 1000).toFixed(3)]);
}

function benchSeeking(name: string, options: GameOptions): string[][] {
  const playback = new Playback(openReplay(recordTrembling(options, 120)));
  if (playback.length < toTicks(2 * 3600)) throw new Error(`The game on ${name} ended before two hours`);
  const start = performance.now();
  while (!playback.prepare());
  const loading = performance.now() - start;
  const random = createRandom(1);
  const seeks = Array.from({ length: SEEKS }, () => {
    const start = performance.now();
    playback.seek(Math.floor(nextFraction(random) * playback.length));
    return performance.now() - start;
  });
  return [
    [`two hours of ${name}: loading`, loading.toFixed(0)],
    [`the median seek in it`, percentile(seeks, 50).toFixed(1)],
    [`the 99th percentile`, percentile(seeks, 99).toFixed(1)],
    [`the slowest of ${SEEKS} seeks in it`, Math.max(...seeks).toFixed(1)],
  ];
}

export async function benchClone(): Promise<void> {
  const { levels } = setupOf({});
  console.log(markdownTable(["what", "ms"], [
    ...await benchCloning(),
    ...benchSeeking("the campaign", { levels: new Array(8).fill(levels).flat() }),
    ...benchSeeking("100 × 100 bricks with capsules", wallOf(100, "1", 200)),
  ]));
}
