// Input that is meant for one thing does not do another.
import assert from "node:assert/strict";
import { fingersOn, PHONE, WIDE } from "../../support/devices.ts";
import { browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();
const NAME = "breakout-game >>> input";

test("neither typing nor the game's keys reach the page's shortcuts, and other keys do", async ({ open }) => {
  const page = await open(`<input id="search">${gameWith()}`);
  await page.evaluate(() => {
    globalThis.reached = new Set();
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => reached.add(key));
    document.addEventListener("keydown", ({ key }) => key === "s" && search.focus());
  });
  await page.click(NAME);
  await page.keyboard.type("Rosa");
  assert.equal(await page.evaluate(() => $("input").value), "Rosa");
  await page.focus("breakout-game >>> select");
  await page.keys("s", "c");
  await page.start();
  await page.keys("a", "d", "w", "Space", "m", "p", "p", "Escape", "x");
  assert.deepEqual(await page.evaluate(() => [...reached]), ["x"]);
});

test("the Enter that confirms a composition does not start the game, and the next one does", async ({ open }) => {
  const page = await open();
  const session = await page.createCDPSession();
  await page.click(NAME, { count: 3 });
  await session.send("Input.imeSetComposition", { text: "みさき", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await session.send("Input.insertText", { text: "美咲" });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Enter", code: "Enter" });
  assert.equal(await page.phase(), "menu");
  await page.keys("Enter");
  assert.deepEqual([await page.phase(), await page.text(".meta b")], ["playing", "美咲"]);
});

test("a tap on the field to leave the Name box only leaves it", async ({ open }) => {
  const page = await open(WIDE + gameWith(), { viewport: PHONE });
  const fingers = await fingersOn(page);
  await page.focus(NAME);
  await fingers.tap(await page.point(50, 5));
  await page.until(() => game.shadowRoot.activeElement !== $("input"));
  assert.equal(await page.phase(), "menu");
  fingers.wait(1);
  await fingers.tap(await page.point(50, 5));
  await page.untilPhase("playing");
});

test("clicks, taps and Space that are left over from play do not press the result away", async ({ open }) => {
  const page = await open(WIDE + gameWith("", ONE_BRICK), { viewport: PHONE });
  const fingers = await fingersOn(page);
  const presses = {
    click: (point) => page.mouse.click(...point),
    tap: (point) => (fingers.wait(1), fingers.tap(point)),
    space: () => page.keys("Space"),
  };
  for (const [name, press] of Object.entries(presses)) {
    await page.start();
    await page.keys("Space");
    await page.runUntil((state) => state.outcome === "won");
    const point = await page.button("Play again");
    for (let count = 0; count < 6; count++) {
      await press(point);
      await page.keys("Escape");
      await page.run(0.2);
      assert.equal(await page.phase(), "over", name);
    }
    await page.run(0.5);
    await press(point);
    await page.untilPhase("playing");
  }
});

test("the second half of a double click does nothing on the screen that the first brought", async ({ open }) => {
  const page = await open();
  await page.mouse.click(...await page.button("Play"), { count: 2 });
  await page.run(0.1);
  assert.equal(await page.isHeld(), true);
  await page.keys("p");
  const [x, y] = await page.button("Quit");
  await page.keys("q");
  const [, otherY] = await page.button("Quit");
  await page.keys("Enter", "p");
  await page.button("Quit");
  // Where the two Quit buttons overlap.
  await page.mouse.click(x, (y + otherY) / 2, { count: 2 });
  assert.equal(await page.screen(), "Quit this game?");
});

test("Esc at the end of Watch goes back to the result", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  await page.win();
  await page.press("Watch");
  await page.runUntil(() => game.phase === "over");
  await page.keys("Escape");
  assert.equal(await page.screen(), "You win!");
});

test("in a dialog, Esc pauses and then closes it", async ({ open }) => {
  const page = await open(`<dialog>${gameWith()}</dialog>`);
  await page.evaluate(() => game.parentNode.showModal());
  await page.press("Play");
  await page.keys("Escape");
  assert.deepEqual(await page.evaluate(() => [game.phase, game.parentNode.open]), ["paused", true]);
  await page.keys("Escape");
  assert.deepEqual(await page.evaluate(() => [game.phase, game.parentNode.open]), ["paused", false]);
});

test("the Name box starts empty, and a game without a name is Player's", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  await page.win();
  await page.press("Menu");
  await page.click(NAME);
  await page.keyboard.type("Ada");
  await page.win();
  assert.deepEqual((await page.text("ol")).match(/[a-z]+/gi), ["Player", "Ada"]);
});

test("a cheat key says at once that the score is void", async ({ open }) => {
  const page = await open(gameWith("cheats"));
  await page.start();
  await page.keys("l");
  await page.run(0.1);
  assert.match(await page.text("[part=tray]"), /no score/);
  assert.match(await page.text("[role=status]"), /does not count/);
});
