// No life is lost to anything but play.
import assert from "node:assert/strict";
import { fingersOn, PHONE, WIDE } from "../../support/devices.ts";
import { assertNear, browserTests, gameWith } from "../../support/page.ts";

const test = browserTests();
const LONG_PAGE = '<div style="height: 3000px"></div>';
const GREEN_PADDLE = "<style>main { --breakout-paddle: #0f0 }</style>";
const COUNT_IN = 1.2;

async function pausedAt(open, x) {
  const page = await open(GREEN_PADDLE + gameWith());
  await page.press("Play");
  await page.mouse.move(...await page.point(x), { steps: 5 });
  await page.run(0.2);
  await page.keys("p");
  return page;
}

test("after a click on Resume, a still mouse leaves the paddle where it was", async ({ open }) => {
  const page = await pausedAt(open, 85);
  const x = await page.paddleX();
  await page.press("Resume");
  await page.run(COUNT_IN + 0.3);
  assert.equal(await page.paddleX(), x);
});

test("during the count-in the mouse places the paddle, in plain sight, while the game stands still", async ({ open }) => {
  const page = await pausedAt(open, 85);
  const { tick } = await page.state();
  await page.press("Resume");
  await page.mouse.move(...await page.point(20), { steps: 5 });
  await page.run(0.5);
  const isGreen = ([red, green, blue]) => green > 150 && green > red + 60 && green > blue + 60;
  assert.deepEqual([isGreen(await page.pixel(26, 93.2)), isGreen(await page.pixel(91, 93.2))], [true, false]);
  assert.equal((await page.state()).tick, tick);
  await page.run(COUNT_IN - 0.5 + 0.1);
  assertNear(await page.paddleX(), 20);
});

test("an arrow key that is held through Resume counts, and so does a tap during the count-in", async ({ open }) => {
  const page = await pausedAt(open, 85);
  await page.keyboard.down("ArrowLeft");
  await page.keys("p");
  await page.run(0.5);
  await page.keyboard.up("ArrowLeft");
  await page.run(COUNT_IN);
  // Keys move the paddle 110 units a second.
  assertNear(await page.paddleX(), 85 - 55, 2);
});

test("a stray mouse does not move a keyboard player's paddle, and one moved on purpose does", async ({ open }) => {
  const page = await open();
  const [x, y] = await page.point(90);
  await page.mouse.move(x, y);
  await page.start();
  await page.keys("ArrowLeft");
  await page.run(0.1);
  const before = await page.paddleX();
  await page.mouse.move(x - 6, y + 3, { steps: 3 });
  await page.run(0.2);
  assert.equal(await page.paddleX(), before);
  await page.mouse.move(...await page.point(70), { steps: 4 });
  await page.run(0.2);
  assertNear(await page.paddleX(), 70);
});

test("full screen, a resize, a right click and being moved each pause the game", async ({ open }) => {
  const page = await open(`${gameWith()}<section></section>`);
  const interruptions = {
    "a right click": async () => page.mouse.click(...await page.point(50), { button: "right" }),
    "a narrower window": () => page.setViewport({ width: 700, height: 700 }),
    "a lower window": () => page.setViewport({ width: 700, height: 600 }),
    "a move": () => page.evaluate(() => document.querySelector("section").append(game)),
    "a lost gamepad": () => page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected"))),
    "full screen": () => page.press("Full screen"),
    "leaving it": () => page.evaluate(() => document.exitFullscreen()),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await page.start();
    await page.settle();
    assert.equal(await page.phase(), "playing", name);
    await interrupt();
    await page.untilPhase("paused");
    if (name === "full screen") await page.until(() => document.fullscreenElement && $("canvas").clientWidth > 400);
    await page.settle();
  }
});

test("turning a phone pauses the game, and its address bar sliding away does not", async ({ open }) => {
  const page = await open(WIDE + gameWith(), { viewport: PHONE });
  await page.start();
  await page.setViewport({ ...PHONE, height: 696 });
  await page.settle();
  assert.equal(await page.phase(), "playing");
  await page.setViewport({ ...PHONE, width: 640, height: 360, isLandscape: true });
  await page.untilPhase("paused");
});

test("out of sight the keys are the page's, even with the focus on a button", async ({ open }) => {
  const page = await open(gameWith() + LONG_PAGE);
  const scenes = { menu: () => page.focus("breakout-game >>> .main"), paused: () => page.start() };
  for (const [phase, arrange] of Object.entries(scenes)) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.settle();
    await arrange();
    await page.evaluate(() => scrollTo(0, 1000));
    await page.settle();
    await page.settle();
    await page.keys("p", "Space");
    await page.until(() => scrollY > 1500);
    assert.equal(await page.phase(), phase);
  }
});

test("scrolling the paddle out of view pauses, and a player's own Play and Resume bring it back", async ({ open }) => {
  const page = await open(`${WIDE}<div style="height: 400px"></div>${gameWith()}${LONG_PAGE}`, { viewport: PHONE });
  const showsField = () =>
    page.evaluate(() => {
      const { top, bottom } = $("canvas").getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await page.evaluate(() => (game.start(), game.quit()));
  assert.equal(await page.evaluate(() => scrollY), 0, "the page's own start() does not scroll");
  await (await fingersOn(page)).tap(await page.point(50, 5));
  await page.untilPhase("playing");
  assert.ok(await showsField());
  await page.evaluate(() => scrollTo(0, 0));
  await page.untilPhase("paused");
  await page.keys("p");
  assert.deepEqual([await page.phase(), await showsField()], ["playing", true]);
});

test("in a game that was started by key, a knock of the mouse does not move the paddle", async ({ open }) => {
  const page = await open();
  const [x, y] = await page.point(10, 10);
  await page.mouse.move(x, y);
  await page.focus("breakout-game");
  await page.keys("Enter", "Space");
  await page.mouse.move(x + 1, y);
  await page.run(0.2);
  assert.equal(await page.paddleX(), 50);
});
