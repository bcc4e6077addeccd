// It fits its place. tests/sweeps/parents.ts tries every kind of parent.
import assert from "node:assert/strict";
import { PHONE, PHONE_ON_ITS_SIDE, WIDE } from "../../support/devices.ts";
import { browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();

test("on its side, a phone gives the field its whole height, with the bars beside it", async ({ open }) => {
  const page = await open(WIDE + gameWith(), { viewport: PHONE_ON_ITS_SIDE });
  const [status, field, tray] = await page.evaluate(() =>
    ["status", "field", "tray"].map((name) => $(`[part=${name}]`).getBoundingClientRect().toJSON())
  );
  assert.deepEqual([field.height, status.right <= field.left, tray.left >= field.right], [360, true, true]);
});

test("on its side, a small phone has the result's buttons in one row", async ({ open }) => {
  const viewport = { ...PHONE, width: 640, height: 360 };
  const page = await open(WIDE + gameWith("muted links", ONE_BRICK), { viewport });
  await page.win();
  const tops = await page.evaluate(() => [...$(".over .buttons").children].map(({ offsetTop }) => offsetTop));
  assert.deepEqual([tops.length, new Set(tops).size], [5, 1]);
});

test("moved into another document, it keeps its styles and plays", async ({ open }) => {
  const page = await open(`${gameWith()}<iframe width="400" height="520" srcdoc=""></iframe>`);
  await page.evaluate(() => document.querySelector("iframe").contentDocument.body.append(globalThis.moved = game));
  await page.until(() => moved.shadowRoot.querySelector("canvas").width === 384);
  await page.evaluate(() => (moved.focus(), moved.start()));
  await page.keys("Space");
  await page.until(async () => (await frames[0].clock?.frame(50), !moved.state.balls[0].held));
  await page.evaluate(() => document.body.append(moved));
  assert.equal(await page.evaluate(() => getComputedStyle(game).display), "block");
});

for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
  test(`at ${viewport.width} px with touch, every control is 44 px, in view and set in 16 px`, async ({ open }) => {
    const page = await open(WIDE + gameWith("", ONE_BRICK), { viewport });
    const screens = [
      () => {},
      () => page.press("About"),
      () => page.start(),
      () => page.keys("p"),
      () => page.win(),
      () => page.press("Watch"),
    ];
    for (const show of screens) {
      await show();
      const faulty = await page.evaluate(() => {
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        return [...game.shadowRoot.querySelectorAll("button, input, select")].filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const isReachable = control.contains(game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2));
          const zooms = control.localName !== "button" && parseFloat(getComputedStyle(control).fontSize) < 16;
          return Math.min(width, height) < 44 || zooms || !isReachable;
        }).map((control) => control.outerHTML);
      });
      assert.deepEqual(faulty, []);
    }
  });
}

test("a phone shows the mode's description and the stored power's name, and Options has a way back", async ({ open }) => {
  const page = await open(WIDE + gameWith("demo", ""), { viewport: PHONE });
  await page.press("Menu");
  const isShown = (selector) =>
    page.evaluate(
      (selector) => getComputedStyle($(selector)).clipPath === "none" && $(selector).offsetWidth > 20,
      selector,
    );
  assert.deepEqual([await isShown(".note"), await isShown(".slot span")], [true, true]);
  await page.press("Back");
  await page.button("Menu");
});
