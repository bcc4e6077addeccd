// Packs the shipped level files into the form that the rules import, so that a game needs no level reader.
import { join } from "node:path";
import { packLevel } from "../core/levels/packed.ts";
import { parseLevels } from "../core/levels/read/parse.ts";
import { ROOT } from "./esbuild_setup.ts";

export interface Campaign {
  readonly folder: string;
  readonly packed: string;
}

export const CAMPAIGNS: readonly Campaign[] = [{ folder: "levels", packed: "core/rules/v1/campaign.json" }, {
  folder: "worlds",
  packed: "core/rules/v2/campaign.json",
}];

/** The text of a campaign's packed file: a level a line, from the files that lie directly in its folder. */
export function packCampaign({ folder }: Campaign): string {
  const names = [...Deno.readDirSync(join(ROOT, folder))].map(({ name }) => name).filter((name) =>
    name.endsWith(".txt")
  );
  const levels = names.sort().flatMap((name) => parseLevels(Deno.readFileSync(join(ROOT, folder, name))).levels);
  return `[\n${levels.map((level) => JSON.stringify(packLevel(level))).join(",\n")}\n]\n`;
}

if (import.meta.main) {
  for (const campaign of CAMPAIGNS) await Deno.writeTextFile(join(ROOT, campaign.packed), packCampaign(campaign));
}
