import { percentile } from "../../core/math/statistics.ts";

/** The median seconds of each job. They take turns, so that a busy moment slows them all alike. */
export async function medianSeconds(jobs: readonly (() => unknown)[], rounds: number): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      if (round > 0) times[index].push((performance.now() - start) / 1000);
    }
  }
  return times.map((seconds) => percentile(seconds, 50));
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
