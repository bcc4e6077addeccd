// No input device blocks another.
import assert from "node:assert/strict";
import { fingersOn, PHONE, PHONE_ON_ITS_SIDE, plugInPad, pushPad, WIDE } from "../../support/devices.ts";
import { assertNear, browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();

for (const rest of [0.22, -1]) {
  test(`a gamepad that rests at ${rest} leaves the paddle to the mouse and the keys`, async ({ open }) => {
    const page = await open(gameWith(), { prepare: `(${plugInPad})(); pad.axes[0] = ${rest}` });
    await page.start();
    await page.run(0.3);
    assert.equal(await page.paddleX(), 50);
    await page.evaluate(() => pad.axes[0] = 1);
    await page.run(0.1);
    assert.ok(await page.paddleX() > 55, "it steers when it is pushed");
    await page.evaluate((rest) => pad.axes[0] = rest, rest);
    await page.run(0.1);
    await page.mouse.move(...await page.point(30), { steps: 8 });
    await page.run(0.3);
    assertNear(await page.paddleX(), 30);
    await page.keyboard.down("ArrowRight");
    await page.run(0.2);
    assertNear(await page.paddleX(), 30 + 22, 2);
  });
}

test("a key that is let go under ⌘ does not stay held", async ({ open }) => {
  const page = await open();
  await page.start();
  await page.keyboard.down("ArrowLeft");
  await page.run(0.1);
  await page.keys("Meta");
  const x = await page.paddleX();
  await page.run(0.2);
  assert.equal(await page.paddleX(), x);
});

test("the second finger steers when the first lifts, can press Pause, and a slow press launches", async ({ open }) => {
  const page = await open(WIDE + gameWith(), { viewport: PHONE });
  const fingers = await fingersOn(page);
  await page.start();
  await fingers.down(0, await page.point(30));
  fingers.wait(0.45);
  await fingers.up(0);
  assert.equal(await page.isHeld(), false);

  await page.start();
  await fingers.down(0, await page.point(30));
  await fingers.down(1, await page.point(60));
  await fingers.up(0);
  await fingers.move(1, await page.point(80));
  assertNear(await page.paddleX(), 80);
  await fingers.down(0, await page.button("Pause"));
  await fingers.up(0);
  assert.equal(await page.phase(), "paused");
});

test("a thumb steers from below the field on an upright phone, and from beside it on its side", async ({ open }) => {
  const upright = await open(WIDE + gameWith(), { viewport: PHONE });
  await upright.start();
  await (await fingersOn(upright)).down(0, await upright.point(75, 135));
  assertNear(await upright.paddleX(), 75);

  const page = await open(WIDE + gameWith(), { viewport: PHONE_ON_ITS_SIDE });
  const fingers = await fingersOn(page);
  await page.start();
  await fingers.down(0, [60, 300]);
  assert.deepEqual([await page.phase(), await page.paddleX()], ["playing", 50]);
  // A tenth of the field's width, and the paddle goes twice as far.
  await fingers.move(0, [60 + 36, 300]);
  assertNear(await page.paddleX(), 70);
  await fingers.down(1, [700, 300]);
  assert.equal(await page.isHeld(), false);
});

test("Space launches with the focus on Mute, and Enter presses it", async ({ open }) => {
  const page = await open();
  await page.start();
  await page.keys("Tab", "Tab", "Space");
  await page.run(0.1);
  assert.deepEqual([await page.isHeld(), await page.evaluate(() => game.muted)], [false, false]);
  await page.keys("Enter");
  assert.equal(await page.evaluate(() => game.muted), true);
});

test("P and Space work after a click on the seek bar", async ({ open }) => {
  const page = await open(gameWith() + '<div style="height: 3000px"></div>');
  await page.start();
  await page.playToTheEnd();
  await page.press("Watch");
  await page.click("breakout-game >>> [type=range]");
  await page.keys("p");
  assert.equal(await page.phase(), "paused");
  await page.keys("Space");
  assert.deepEqual([await page.phase(), await page.evaluate(() => scrollY)], ["playing", 0]);
});

test("About scrolls by keys as soon as it opens", async ({ open }) => {
  const page = await open();
  await page.press("About");
  await page.keys("ArrowDown", "PageDown");
  await page.until(() => $(".scroll").scrollTop > 100);
});

test("a gamepad works the menus", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK), { prepare: plugInPad });
  const focused = () =>
    page.evaluate(
      () => [game.shadowRoot.activeElement.textContent, getComputedStyle(game.shadowRoot.activeElement).outlineStyle],
    );
  await page.focus("breakout-game");
  await pushPad(page, "down");
  assert.deepEqual(await focused(), ["Play", "solid"]);
  await pushPad(page, "right", "right", "right", "right", "right", "a", "down");
  assert.deepEqual([await page.screen(), await page.evaluate(() => $(".scroll").scrollTop > 0)], ["About", true]);
  await pushPad(page, "b", "up", "up", "right", "down", "a");
  assert.deepEqual([await page.phase(), (await page.state()).difficulty], ["playing", "hard"]);
  await pushPad(page, "start", "down", "right", "right", "a");
  assert.equal(await page.screen(), "Quit this game?");
  await pushPad(page, "b");
  assert.equal(await page.screen(), "Paused");
});

test("a thumb steers after Resume, whether it comes straight back or has rested there all along", async ({ open }) => {
  const upright = await open(WIDE + gameWith(), { viewport: PHONE });
  const thumb = await fingersOn(upright);
  await upright.start();
  await upright.keys("p");
  const [x, y] = await upright.button("Resume");
  await thumb.tap([x, y]);
  await upright.untilPhase("playing");
  await thumb.down(0, [x, y]);
  await thumb.move(0, [(await upright.point(80))[0], y]);
  await upright.run(1.5);
  assertNear(await upright.paddleX(), 80);

  const page = await open(WIDE + gameWith(), { viewport: PHONE_ON_ITS_SIDE });
  const fingers = await fingersOn(page);
  await page.start();
  await page.keys("p");
  await fingers.down(0, [40, 300]);
  await fingers.down(1, await page.button("Resume"));
  await fingers.up(1);
  await fingers.move(0, [40 + 36, 300]);
  await page.run(1.5);
  assertNear(await page.paddleX(), 70);
});
