// What only a real window has: the browser's own full screen, its Esc, its menu and its frame.
import assert from "node:assert/strict";
import { launchChrome, pageWith, serve } from "../../scripts/browser.ts";
import { startDesktop } from "../support/desktop.ts";
import { delay, eventually, gameWith } from "../support/page.ts";

Deno.test("in a real window", { sanitizeOps: false, sanitizeResources: false }, async (test) => {
  await using desktop = await startDesktop();
  await using site = serve({ "/": pageWith(gameWith('muted style="width: 480px"')) });
  await using browser = await launchChrome(desktop.env.DISPLAY);
  const { xdotool } = desktop;
  const [page] = await browser.pages();
  await page.goto(site.url);
  const read = (reader) => page.$eval("breakout-game", reader);
  const until = (reader) => eventually(() => read(reader), reader);

  /** Windows move and grow in steps. */
  async function untilStill() {
    const shape = () => page.evaluate(() => `${[screenX, screenY, innerWidth, innerHeight]}`);
    for (let last; last !== (last = await shape());) await delay(400);
  }

  async function click(selector, button = 1) {
    await untilStill();
    const point = await page.$eval(`breakout-game >>> ${selector}`, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [
        screenX + (outerWidth - innerWidth) / 2 + x + width / 2,
        screenY + outerHeight - innerHeight + y + height / 2,
      ];
    });
    await xdotool("mousemove", ...point.map(Math.round), "click", button);
  }

  const interruptions = {
    async "Full screen"() {
      await click('[aria-label="Full screen"]');
      await until(() => document.fullscreenElement !== null && innerWidth >= screen.width - 1);
    },
    async "Esc in full screen"() {
      await xdotool("key", "Escape");
      await until(() => document.fullscreenElement === null);
    },
    "resizing the window": async () => xdotool("windowsize", await xdotool("getactivewindow"), 900, 780),
    "a right click": () => click("canvas", 3),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(`${name} pauses the game`, async () => {
      await click(".main");
      await until((game) => game.phase === "playing" && !game.shadowRoot.querySelector(".count"));
      await interrupt();
      await until((game) => game.phase === "paused");
      await untilStill();
      assert.deepEqual(await read((game) => [game.phase, game.state.lives]), ["paused", 3]);
    });
  }
});
