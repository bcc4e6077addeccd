// The menu's other screens.
import assert from "node:assert/strict";
import { BOT_ROUTES, botPlays } from "../../support/bot_player.ts";
import { fingersOn, PHONE, plugInPad, pushPad, WIDE } from "../../support/devices.ts";
import { assertNear, browserTests, delay, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();
const routes = BOT_ROUTES;
const SET = Array.from(
  { length: 12 },
  (_, at) => `name: <L${at + 1}>\ndrop-rate: 0%\n${at < 2 ? at + 1 : `9${at % 10}9`}`,
).join("\n");
const tiles = (page) =>
  page.evaluate(() =>
    [...game.shadowRoot.querySelectorAll(".tile")].map((tile) =>
      `${tile.querySelector("span").textContent.trim()}: ${
        tile.disabled ? "locked" : tile.querySelectorAll(".earned").length
      }`
    )
  );

async function clickOn(page, selector) {
  await delay(420);
  const { x, y } = await page.evaluate((selector) => $(selector).getBoundingClientRect().toJSON(), selector);
  await page.mouse.click(x + 10, y + 10);
  await page.settle();
}

test("Levels shows a page's own set with its stars, and any level reached can be practised", async ({ open }) => {
  const page = await open(gameWith("muted", SET), { routes });
  await page.press("Levels");
  assert.deepEqual((await tiles(page)).slice(0, 2), ["1 <L1>: 0", "2 <L2>: locked"]);
  await page.start();
  await botPlays(page, ({ level }) => level === 3);
  await page.evaluate(() => game.quit());
  await page.visit(page.url());
  await page.press("Levels");
  assert.deepEqual((await tiles(page)).slice(0, 4), ["1 <L1>: 3", "2 <L2>: 3", "3 <L3>: 0", "4 <L4>: locked"]);
  assert.match(await page.text(".tile small"), /^4\d00$/);
  await page.select("breakout-game >>> select", "1");
  assert.equal((await tiles(page)).length, 2);
  await page.select("breakout-game >>> select", "0");
  await clickOn(page, "li:nth-child(3) .tile");
  assert.deepEqual([(await page.state()).level, await page.text(".cheating")], [3, "Practice: no score"]);
  await botPlays(page, undefined, false);
  await page.readResult();
  await page.press("Play again");
  assert.equal((await page.state()).level, 3);
});

test("cheat keys reach no level, and the campaign is listed by world", async ({ open }) => {
  const page = await open(gameWith("muted cheats", ""));
  await page.start();
  await page.keys("n");
  await page.run(0.1);
  await page.evaluate(() => game.quit());
  await page.press("Levels");
  assert.equal((await tiles(page))[1], "2 Kite: locked");
  assert.match(await page.text(".levels select"), /Dusk · 1–10.*The Rift · 41–50/);
});

test("Scores shows each board, older rules too, and the best game can be watched and raced", async ({ open }) => {
  const page = await open(gameWith('muted rules="1" player="Old"', ONE_BRICK));
  await page.win();
  await page.set({ rules: null, player: "New" });
  await page.win();
  const { seed } = await page.state();
  await page.visit(page.url());
  await page.set({ rules: null });
  await page.press("Scores");
  assert.match(await page.text(".scores .scroll"), /Campaign · Medium 1New4600 Your best: 4600/);
  await page.select("breakout-game >>> label:nth-child(2) select", "hard");
  assert.match(await page.text(".scores .scroll"), /^No scores/);
  await page.select("breakout-game >>> label:nth-child(2) select", "medium");
  await page.select("breakout-game >>> label:nth-child(3) select", "1");
  assert.match(await page.text(".scores .scroll"), /1Old100/);
  await page.press("Watch");
  await page.runUntil(({ rules, outcome }) => rules === 1 && outcome === "won");
  await page.press("Back");
  await page.select("breakout-game >>> label:nth-child(3) select", "2");
  await page.press("Race");
  await page.run(3);
  assert.deepEqual([(await page.state()).seed, await page.text(".best")], [seed, "Ghost −4600"]);
});

test("Daily starts today's run with one click, and leaves the menu's mode alone", async ({ open }) => {
  const page = await open(gameWith("muted", ""));
  await page.press("Daily");
  const { mode, seed } = await page.state();
  assert.deepEqual([mode, seed], ["daily", Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""))]);
  await page.evaluate(() => game.quit());
  await page.start();
  assert.equal((await page.state()).mode, "campaign");
});

test("Scores opens on the board of the last game, or of what the menu has chosen since", async ({ open }) => {
  const page = await open(gameWith("muted", ""));
  async function modeUnderScores() {
    await page.press("Scores");
    const mode = await page.until(() => $(".boards select")?.value);
    await page.keys("Escape");
    return mode;
  }
  assert.equal(await modeUnderScores(), "campaign");
  await page.press("Daily");
  await page.evaluate(() => game.quit());
  assert.equal(await modeUnderScores(), "daily");
  await page.select("breakout-game >>> select", "survival");
  assert.equal(await modeUnderScores(), "survival");
});

/** For `prepare`: counts the notes that are played. */
function countNotes() {
  globalThis.notes = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...given) {
    notes++;
    start.apply(this, given);
  };
}

test("Options are remembered, can be reached from a pause, and each does what it says", async ({ open }) => {
  const page = await open(gameWith("", "format: 2\nboss: watcher\n1111"), { prepare: countNotes });
  await page.press("Options");
  await page.evaluate(() => $("[type=range]").focus());
  await page.keys("Home", "Tab", "Tab", "Home", "Tab", "Space");
  await page.visit(page.url());
  await page.press("Play");
  await page.keyboard.down("ArrowLeft");
  await page.run(0.5);
  await page.keyboard.up("ArrowLeft");
  assertNear(await page.paddleX(), 50 - 110 * 0.5 * 0.5, 3);
  await page.run(1);
  const still = await page.evaluate(() => $("canvas").toDataURL());
  await delay(300);
  await page.run(0.3);
  assert.equal(await page.evaluate(() => $("canvas").toDataURL()), still);
  assert.equal(await page.evaluate(() => notes), 0, "no music");
  await page.keys("Space");
  await page.run(0.1);
  assert.ok(await page.evaluate(() => notes) > 0, "but effects");
  await page.keys("p");
  await page.press("Options");
  assert.deepEqual([await page.phase(), (await page.text(".preferences")).match(/\d+%/g)], ["paused", [
    "0%",
    "100%",
    "50%",
  ]]);
  await page.keys("Escape");
  assert.equal(await page.screen(), "Paused");
});

const NARROW = { ...PHONE, width: 280, height: 560 };
const PAGES = ["Levels", "Scores", "Options", "About"];
const WAYS = {
  mouse: [{ viewport: { width: 280, height: 560 } }, (page, name) => page.press(name)],
  touch: [{ viewport: NARROW }, async (page, name) => {
    page.fingers ??= await fingersOn(page);
    page.fingers.wait(1);
    await page.fingers.tap(await page.button(name));
  }],
  keys: [
    { viewport: { width: 280, height: 560 } },
    (page, name) => reach(page, name, () => page.keys("Tab"), () => page.keys("Enter")),
  ],
  gamepad: [
    { viewport: NARROW, prepare: plugInPad },
    (page, name) =>
      name === "Back" ? pushPad(page, "b") : reach(page, name, () => pushPad(page, "down"), () => pushPad(page, "a")),
  ],
};

async function reach(page, name, move, press) {
  await page.evaluate(() => game.matches(":focus-within") || game.focus());
  for (let moves = 0; await page.evaluate(() => game.shadowRoot.activeElement?.textContent.trim()) !== name; moves++) {
    assert.ok(moves < 25, `${name} cannot be reached`);
    await move();
  }
  await press();
}

for (const [way, [options, press]] of Object.entries(WAYS)) {
  test(`at 280 px every screen fits, and opens and closes by ${way}`, async ({ open }) => {
    const page = await open(WIDE + gameWith("muted", ""), options);
    const overflow = () =>
      page.evaluate(() => {
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        const { bottom, right } = game.getBoundingClientRect();
        const outside = [...game.shadowRoot.querySelectorAll(".buttons button")].filter((button) =>
          button.getBoundingClientRect().bottom > bottom || button.getBoundingClientRect().right > right
        );
        const wide = [...game.shadowRoot.querySelectorAll(".screen, .scroll")].filter((box) =>
          box.scrollWidth > box.clientWidth
        );
        return [...outside, ...wide].map(({ textContent }) => textContent);
      });
    for (const name of PAGES) {
      assert.deepEqual(await overflow(), []);
      await press(page, name);
      assert.deepEqual([await page.screen(), await overflow()], [name, []]);
      await press(page, "Back");
    }
    await press(page, "Play");
    assert.equal(await page.phase(), "playing");
  });
}
