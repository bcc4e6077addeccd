import { formatReplay, type GameOptions, type Replay, verifyReplay } from "../../mod.ts";
import { markdownTable } from "../markdown_table.ts";
import { recordTrembling, wallOf } from "./games.ts";
import { stepPlanck } from "./planck_scene.ts";
import { medianSeconds } from "./timing.ts";

const PLANCK_STEPS = 60_000;

function verifyAll(replays: readonly Replay[]): void {
  for (const replay of replays) if (!verifyReplay(replay).ok) throw new Error("A benchmark game does not verify");
}

export async function benchVerify(): Promise<void> {
  const seeded = (options: GameOptions, games: number, minutes: number): Replay[] =>
    Array.from({ length: games }, (_, seed) => recordTrembling({ ...options, seed }, minutes));
  const sets = new Map([
    ["100 bricks that last (planck's scene), 10 min", seeded(wallOf(10, "999"), 8, 10)],
    ["the same, 100 min", seeded(wallOf(10, "999"), 1, 100)],
    ["100 × 100 bricks that last, 10 min", seeded(wallOf(100, "999"), 8, 10)],
    ["10 × 10 one-hit bricks, 10 min", seeded(wallOf(10, "1", 15, 0), 8, 10)],
    ["100 × 100 one-hit bricks, 10 min", seeded(wallOf(100, "1", 1, 0), 8, 10)],
    ["10 × 10 one-hit bricks, with capsules, 10 min", seeded(wallOf(10, "1", 15), 8, 10)],
    ["100 × 100 one-hit bricks, with capsules, 10 min", seeded(wallOf(100, "1", 3), 8, 10)],
    ["the campaign", seeded({}, 6, 60)],
    ["version 2: 100 × 100 one-hit bricks, with capsules", seeded({ ...wallOf(100, "1", 3), rules: 2 }, 8, 10)],
    ["version 2: the campaign", seeded({ rules: 2 }, 4, 60)],
  ]);
  const jobs = [...sets.values()].map((replays) => (): void => verifyAll(replays));
  const [planckSeconds, ...seconds] = await medianSeconds([() => stepPlanck(PLANCK_STEPS), ...jobs], 11);
  const planckRate = PLANCK_STEPS / planckSeconds;
  const rows = [...sets].map(([name, replays], index) => {
    const rate = replays.reduce((sum, replay) => sum + replay.result.ticks, 0) / seconds[index];
    return [name, (rate / 1e6).toFixed(1), (1e9 / rate).toFixed(0), (rate / planckRate).toFixed(0)];
  });
  console.log(markdownTable(["game", "million ticks/s", "ns a tick", "× planck"], [
    ["planck", (planckRate / 1e6).toFixed(3), (1e9 / planckRate).toFixed(0), 1],
    ...rows,
  ]));
  const [shorter, longer] = [1, 2].map((minutes) => formatReplay(recordTrembling(wallOf(10, "999"), minutes)).length);
  console.log(`A minute of constant movement adds ${longer - shorter} bytes to a replay.`);
}
