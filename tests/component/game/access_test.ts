import assert from "node:assert/strict";
import axe from "axe-core";
import { browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();

test("axe-core finds nothing on any screen", async ({ open }) => {
  const page = await open(`<h1>Arcade</h1>${gameWith("cheats", `streak: yes\n${ONE_BRICK}`)}`);
  await page.evaluate(axe.source);
  const screens = {
    menu: () => {},
    about: () => page.press("About"),
    playing: () => page.start(),
    paused: () => page.keys("p"),
    quitting: () => page.keys("q"),
    over: () => page.win(),
    viewer: () => page.press("Watch"),
    demo: () => page.evaluate(() => (game.quit(), game.demo = true)),
    error: () => page.set({ mode: "bad" }),
  };
  const findings = [];
  for (const [name, show] of Object.entries(screens)) {
    await show();
    const found = await page.evaluate(async () => {
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    });
    findings.push(...found.map((finding) => `${name}: ${finding}`));
  }
  assert.deepEqual(findings, []);
});
