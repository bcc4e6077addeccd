// Choosing perks, and the daily game.
import assert from "node:assert/strict";
import { ENGLISH } from "../../../component/locales/catalogue.ts";
import { createGame, verifyReplay } from "../../../mod.ts";
import { BOT_ROUTES, botPlays } from "../../support/bot_player.ts";
import { fingersOn, PHONE, plugInPad, pushPad, WIDE } from "../../support/devices.ts";
import { browserTests, gameWith } from "../../support/page.ts";

const test = browserTests();
const RUN = gameWith('muted mode="run" seed="7"', "");
const { offer } = createGame({ mode: "run", seed: 7 }).state;

function cardAt(page, place) {
  return page.evaluate((place) => {
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    const { x, y, width, height } = game.shadowRoot.querySelectorAll(".card")[place].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, place);
}

async function openChoice(open, options) {
  const page = await open(WIDE + RUN, options);
  await page.start();
  await page.settle();
  assert.deepEqual([await page.screen(), await page.phase()], ["Choose a perk", "playing"]);
  return page;
}

const WAYS = {
  "mouse": [{}, async (page) => page.mouse.click(...await cardAt(page, 1))],
  "touch": [{ viewport: { ...PHONE, width: 280 } }, async (page) => (await fingersOn(page)).tap(await cardAt(page, 1))],
  "a number key": [{}, (page) => page.keys("2")],
  "arrows and Enter": [{}, (page) => page.keys("Space", "Enter", "ArrowLeft", "ArrowUp", "Enter")],
  "gamepad": [{ prepare: plugInPad }, (page) => pushPad(page, "a", "down", "right", "a")],
};
for (const [way, [options, pick]] of Object.entries(WAYS)) {
  test(`a card is picked by ${way}, and the ball then waits`, async ({ open }) => {
    const page = await openChoice(open, options);
    await page.run(5);
    assert.equal((await page.state()).tick, 0, "choosing takes no time of the game's");
    await pick(page);
    await page.run(0.5);
    assert.deepEqual([(await page.state()).perks, await page.isHeld(), await page.screen()], [
      [offer[1]],
      true,
      undefined,
    ]);
    assert.match(await page.text(".held"), new RegExp(ENGLISH[`perk.${offer[1]}`]));
  });
}

test("clicks and keys that are left over from play pick nothing, and the perks are on the result", async ({ open }) => {
  const page = await openChoice(open, { routes: BOT_ROUTES });
  await page.keys("1");
  await botPlays(page, (state) => state.offer);
  const second = (await page.state()).offer;
  for (let press = 0; press < 6; press++) {
    await page.mouse.click(...await cardAt(page, 0));
    await page.keys("ArrowRight", "Space");
    await page.run(0.3);
  }
  assert.deepEqual((await page.state()).offer, second);
  await page.run(1);
  await page.mouse.click(...await cardAt(page, 2));
  await botPlays(page, () => false, false);
  const names = [offer[0], second[2]].map((kind) => ENGLISH[`perk.${kind}`]);
  assert.match(await page.text(".over .perks"), new RegExp(names.join(".*")));
  assert.ok(verifyReplay((await page.heard("game-over"))[0].replay).ok);
});

test("Q asks before it ends a run at a choice, and Keep playing goes back to the cards", async ({ open }) => {
  const page = await openChoice(open);
  await page.keys("q");
  await page.press("Keep playing");
  await page.settle();
  assert.deepEqual([await page.screen(), (await page.state()).offer], ["Choose a perk", offer]);
  await page.keys("Escape", "q");
  assert.equal(await page.phase(), "menu");
});

/** For `prepare`: the page's calendar stands at `globalThis.moment`. */
function stopCalendar() {
  globalThis.moment = "2027-01-31T23:59:30Z";
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...given.length > 0 ? given : [moment]);
    }
  };
}

test("on a menu that has stayed open past midnight, Daily is the new day's and not the saved one", async ({ open }) => {
  const page = await open(gameWith("muted", ""), { prepare: stopCalendar });
  await page.press("Daily");
  await page.readResult();
  await page.keys("1");
  await page.visit(page.url());
  assert.match(await page.text(".menu"), /Saved: Daily · 2027-01-31/);
  await page.evaluate(() => moment = "2027-02-01T00:05:00Z");
  await page.press("Daily");
  assert.equal((await page.state()).seed, 20270201);
});

test("the daily game is the UTC date's in every time zone, and one begun before midnight counts for its own day", async ({ open }) => {
  const pages = [];
  for (const zone of ["Pacific/Kiritimati", "America/Los_Angeles"]) {
    const page = await open(gameWith('muted mode="daily" difficulty="hard" seed="5"', ""), {
      prepare: stopCalendar,
      routes: BOT_ROUTES,
    });
    await page.emulateTimezone(zone);
    await page.start();
    pages.push([page, await page.state(), await page.evaluate(() => new Date().getDate())]);
  }
  const [[, east, eastDate], [page, west, westDate]] = pages;
  assert.deepEqual([eastDate, westDate, west.seed, west.difficulty], [1, 31, 20270131, "medium"]);
  assert.deepEqual(east, west);

  await page.keys("1");
  await page.evaluate(() => moment = "2027-02-01T00:05:00Z");
  await botPlays(page, () => false, false);
  assert.match(await page.text(".over h3"), /Daily · 2027-01-31/);
  await page.start();
  await page.settle();
  assert.deepEqual([(await page.state()).seed, await page.text(".best dd")], [20270201, "0"]);
});
