import assert from "node:assert/strict";
import { RULES_1 } from "../../../../core/rules/v1/rules.ts";
import { boardFor } from "../../../../mod.ts";
import { CAMPAIGNS, packCampaign } from "../../../../scripts/pack_levels.ts";
import { clean } from "../../levels/reading.ts";

const ROOT = new URL("../../../../", import.meta.url);

Deno.test("the packed campaigns are what their level files give; if not, run deno task pack-levels", () => {
  for (const campaign of CAMPAIGNS) {
    assert.equal(Deno.readTextFileSync(new URL(campaign.packed, ROOT)), packCampaign(campaign));
  }
});

Deno.test("version 1 plays the 22 files of levels/ in their order, on the board that they give", () => {
  const names = [...Deno.readDirSync(new URL("levels", ROOT))].map(({ name }) => name).sort();
  const levels = names.flatMap((name) => clean(Deno.readFileSync(new URL(`levels/${name}`, ROOT))));
  assert.equal(levels.length, 22);
  assert.deepEqual(RULES_1.modes.campaign.shippedLevels(), levels);
  assert.deepEqual(boardFor({ levels, rules: 1 }), boardFor({ rules: 1 }));
});
