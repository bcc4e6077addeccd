// It fits its place.
import assert from "node:assert/strict";
import { PHONE, PHONE_ON_ITS_SIDE, WIDE } from "../../support/devices.ts";
import { assertNear, browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();
const TEXT = "<p>Some words stand beside the game, as on any page that has more to say than that.</p>";
const PARENTS = {
  "block": "<div>GAME</div>",
  "flex row": `<div style="display: flex; gap: 8px">GAME${TEXT}</div>`,
  "flex item": `<div style="display: flex"><div style="flex: 1">GAME</div></div>`,
  "centred flex": `<div style="display: flex; justify-content: center"><section><h1>404</h1>GAME</section></div>`,
  "flex column": `<div style="display: flex; flex-direction: column; align-items: center">GAME</div>`,
  "two columns": `<div style="display: grid; grid-template-columns: 1fr 1fr"><div>GAME</div><div>GAME</div></div>`,
  "sidebar": `<div style="display: flex; flex-wrap: wrap"><aside style="flex: 0 0 300px">GAME</aside>${TEXT}</div>`,
  "grid": `<div style="display: grid; grid-template-columns: 1fr"><div>GAME</div></div>`,
  "centred grid": `<div style="display: grid; place-content: center">GAME</div>`,
  "table": "<table><tr><td>Play:<td>GAME</table>",
  "float": `<div style="float: right">GAME</div>${TEXT}`,
  "dialog": "<dialog>GAME</dialog>",
  "inline block": `<span style="display: inline-block">GAME</span>`,
  "absolute": `<div style="position: absolute">GAME</div>`,
  "fit-content": `<div style="width: fit-content; padding: 12px">GAME</div>`,
  "max-content": `<div style="width: max-content">GAME</div>`,
};
/** On a narrow page, these have only half of it to give. */
const SHARED = ["flex row", "two columns"];
const VIEWPORTS = [[320, 568], [390, 844], [740, 360], [1366, 650], [1920, 1080]];

/** Runs in the page. */
function measure() {
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const { scrollWidth, clientWidth } = document.documentElement;
  const parent = game.parentNode;
  const parentOverflow = parent.scrollHeight - parent.clientHeight;
  return { host: boxOf(game), field: boxOf($("canvas")), sideways: scrollWidth - clientWidth, parentOverflow };
}

for (const hasTouch of [false, true]) {
  test(`it fits and plays in every kind of parent, from 320 to 1,920 px, ${hasTouch ? "with" : "without"} touch`, async ({ open }) => {
    const page = await open(`${WIDE}<style>body { margin: 8px !important }</style>`, { viewport: { hasTouch } });
    for (const [width, height] of VIEWPORTS) {
      await page.setViewport({ width, height, hasTouch });
      for (const [name, markup] of Object.entries(PARENTS)) {
        const where = `${name} at ${width} × ${height}`;
        await page.evaluate((html) => {
          (globalThis.stage ??= document.body.appendChild(document.createElement("div"))).innerHTML = html;
          stage.querySelector("dialog")?.showModal();
          scrollTo(0, 0);
        }, markup.replaceAll("GAME", gameWith("muted")));
        await page.settle();
        await page.evaluate(() => $(".main").scrollIntoView({ block: "nearest" }));
        await page.mouse.click(...await page.button("Play"));
        await page.mouse.click(...await page.point(25, 10));
        await page.run(0.1);
        const { host, field, sideways, parentOverflow } = await page.evaluate(measure);
        assert.ok(sideways === 0 && host.left >= 0 && host.right <= width, `${where} is too wide`);
        assert.ok(field.top >= -1 && field.bottom <= height + 1, `${where} is out of view`);
        assert.ok(
          field.width >= (width > 1000 ? 280 : Math.min(200, SHARED.includes(name) ? width * 0.4 : width)),
          `${where} has a field of ${field.width}`,
        );
        if (name === "sidebar") assert.equal(host.width, 300, where);
        if (name === "dialog") assert.equal(parentOverflow, 0, `${where} is cut off`);
        assert.equal(await page.isHeld(), false, where);
        assertNear(await page.paddleX(), 25);
      }
    }
  });
}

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
