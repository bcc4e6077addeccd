import { simulate } from "../../cli/simulate/simulation.ts";
import { campaignOf } from "../../core/game/campaign.ts";
import { LATEST_RULES, latestRules } from "../../core/rules/lookup.ts";
import { markdownTable } from "../markdown_table.ts";

export async function benchSimulate(): Promise<void> {
  const times: number[] = [];
  for (const jobs of [1, 2]) {
    const start = performance.now();
    await simulate({
      bots: ["human"],
      games: campaignOf(latestRules()).map((level) => ({ rules: LATEST_RULES, levels: [level] })),
      seeds: 20,
      jobs,
    });
    times.push((performance.now() - start) / 1000);
  }
  const rows = times.map((seconds, at) => [at + 1, seconds.toFixed(1), (times[0] / seconds).toFixed(2)]);
  console.log(markdownTable(["jobs", "seconds for 1,000 games", "× one job"], rows));
}
