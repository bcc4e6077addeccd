// The two builds: their budgets, what they leave out, and what happens when a part does not arrive.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { bundleToText } from "../scripts/esbuild_setup.ts";
import { firstLoadBytes, splitElement } from "../scripts/first_load.ts";
import { ROOT } from "./support/cli.ts";
import { browserTests, gameWith, ONE_BRICK } from "./support/page.ts";

const test = browserTests();

Deno.test("the self-contained file is at most 95,000 bytes gzipped", () => {
  const { length } = gzipSync(Deno.readFileSync(`${ROOT}dist/breakout-game.js`));
  assert.ok(length <= 95_000, `${length} bytes`);
});

test("the split element fetches at most 55,000 bytes gzipped until the first ball is in play", async () => {
  const bytes = await firstLoadBytes();
  assert.ok(bytes > 20_000 && bytes <= 55_000, `${bytes} bytes`);
});

test("a bundle of createGame alone holds no level reader", async () => {
  for (const entry of ["./mod.ts", "./dist/lib/mod.js"]) {
    const holdsReader = async (name) => {
      const stdin = { contents: `export { ${name} } from "${entry}";`, resolveDir: ROOT };
      return /unknown-symbol|LBreakout|legend/.test(await bundleToText({ stdin, minify: true, logLevel: "error" }));
    };
    assert.deepEqual([await holdsReader("createGame"), await holdsReader("parseLevels")], [false, true], entry);
  }
  await esbuild.stop();
});

/** Opens the split build on a site that cannot serve one part until `mend` is called. */
async function openWithout(open, part, body) {
  const files = await splitElement();
  const path = Object.keys(files).find((path) => path.startsWith(`/${part}-`));
  let isDown = true;
  const headers = { "content-type": "text/javascript" };
  const route = () => new Response(files[path], { status: isDown ? 503 : 200, headers });
  const page = await open(body, { routes: { ...files, "/breakout-game.js": files["/element.js"], [path]: route } });
  return Object.assign(page, { mend: () => isDown = false });
}

const MESSAGE = /A part of the game did not load/;

test("without the level reader there is a message, and Try again fetches it", async ({ open }) => {
  const page = await openWithout(open, "level_reader", gameWith());
  assert.match(await page.text("[role=alert]"), MESSAGE);
  page.mend();
  await page.press("Try again");
  await page.until(() => game.phase === "menu" && game.state.levelCount === 1);
});

for (const [part, button, screen] of [["viewer", "Watch", ".viewer"], ["about", "About", ".about"]]) {
  test(`without the ${part} there is a message, and the button works at the next try`, async ({ open }) => {
    const page = await openWithout(open, part, gameWith("muted", ONE_BRICK));
    if (part === "viewer") await page.win();
    await page.press(button);
    assert.match(await page.until(() => $("[role=alert]")?.textContent), MESSAGE);
    page.mend();
    await page.press(button);
    await page.until((screen) => $(screen) && !$("[role=alert]"), screen);
  });
}

for (const [part, attributes] of [["sound", ""], ["bot", "demo muted"], ["score_service", 'muted scores="s"']]) {
  test(`without the ${part} the game plays, says so, and fetches it for the next game`, async ({ open }) => {
    const page = await openWithout(open, part, gameWith(attributes, ONE_BRICK));
    await page.win();
    assert.match(await page.until(() => $("[role=alert]")?.textContent), MESSAGE);
    page.mend();
    await page.win();
    await page.evaluate(() => game.quit());
    await page.until(() => !$("[role=alert]"));
  });
}
