// Not named *_test.ts, since only CI is sure to have Firefox.
import { launchFirefox } from "../../scripts/browser.ts";
import { walkMainPath } from "../support/main_path.ts";

Deno.test({
  name: "a game played with the mouse in Firefox is scored, saved and verified",
  sanitizeOps: false,
  sanitizeResources: false,
  async fn() {
    await using browser = await launchFirefox();
    await walkMainPath(browser);
  },
});
