import assert from "node:assert/strict";
import { campaignLevels } from "../../../core/levels/campaign.ts";
import { clean } from "./reading.ts";

Deno.test("the campaign is exactly the files of levels/, in their order", () => {
  const folder = new URL("../../../levels/", import.meta.url);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) =>
    !/^(\.|readme|license)/i.test(name)
  )
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  assert.deepEqual(campaignLevels(), names.flatMap((name) => clean(Deno.readFileSync(new URL(name, folder)))));
});
