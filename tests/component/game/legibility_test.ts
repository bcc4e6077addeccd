// Text and marks can be read, in any theme and with any name.
import assert from "node:assert/strict";
import { PHONE, WIDE } from "../../support/devices.ts";
import { browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();
const WHITE_PANEL = "<style>main { --breakout-panel: #fff; --breakout-text: #111; --breakout-accent: #a02 }</style>";

/** WCAG's ratio, of two colours given as red, green and blue. */
function contrast(...colors) {
  const [one, other] = colors.map((color) => {
    const [red, green, blue] = color.map((value) => value / 255)
      .map((value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

/** A style of an element of the page or the game, as painted over `under`. */
function colorOf(page, selector, property, under = [0, 0, 0]) {
  return page.evaluate(
    (selector, property, under) => {
      const pen = document.createElement("canvas").getContext("2d");
      for (
        const color of [`rgb(${under})`, getComputedStyle($(selector) ?? document.querySelector(selector))[property]]
      ) {
        pen.fillStyle = color;
        pen.fillRect(0, 0, 1, 1);
      }
      return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    selector,
    property,
    under,
  );
}

for (const [name, theme] of [["the default", ""], ["a white", WHITE_PANEL]]) {
  test(`on ${name} panel, slotted links, the fields' borders and the banner stand out`, async ({ open }) => {
    const page = await open(theme + gameWith("", ONE_BRICK, '<p slot="splash"><a href="/home">Home</a></p>'));
    const panel = await colorOf(page, ".screen", "backgroundColor");
    assert.ok(contrast(await colorOf(page, "a", "color"), panel) >= 4.5);
    assert.ok(contrast(await colorOf(page, "input", "borderTopColor"), panel) >= 3);
    await page.start();
    const plate = await colorOf(page, ".banner", "backgroundColor", await page.pixel(50, 72));
    assert.ok(contrast(await colorOf(page, ".banner", "color"), plate) >= 4.5);
  });
}

test("a brick's dots show on a dark colour and on a light one", async ({ open }) => {
  const page = await open(WIDE + gameWith("", "legend: n = 3 #002d72\nlegend: w = 3 #fff3dc\n-----\n-n-w-"));
  for (const x of [30, 70]) {
    // The middle one of three dots, and the brick beside the three.
    assert.ok(contrast(await page.pixel(x, 5.75), await page.pixel(x + 4, 5.75)) >= 3, `at ${x}`);
  }
});

test("the property for one-hit bricks colours a text's bricks too", async ({ open }) => {
  const page = await open(`<style>main { --breakout-brick-1: #0f0 }</style>${gameWith('text="I"', "")}`);
  for (const { x, y } of (await page.state()).bricks) {
    const [red, green, blue] = await page.pixel(x, y);
    assert.ok(green > 200 && red < 60 && blue < 60, `${[red, green, blue]}`);
  }
});

test("long labels and names stay inside the bars at 360 px, and a right-to-left name keeps its start", async ({ open }) => {
  const page = await open(WIDE + gameWith(`player="${"مرحبا ".repeat(5)}"`), { viewport: PHONE });
  await page.evaluate(() => {
    const keys = ["score", "best", "level", "lives", "noPower", "difficulty.medium", "play", "about", "mode"];
    game.labels = Object.fromEntries(keys.map((key) => [key, "Donaudampfschifffahrtsgesellschaft"]));
  });
  const spills = () =>
    page.evaluate(() =>
      [...game.shadowRoot.querySelectorAll("dd, button, select, input, .slot, .meta, .terms > *")].filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const bar = (part.closest("dl") ?? game).getBoundingClientRect();
        return left < bar.left || right > bar.right + 0.5;
      }).map((part) => part.outerHTML)
    );
  assert.deepEqual(await spills(), []);
  await page.start();
  assert.deepEqual(await spills(), []);
  const [name, firstLetter] = await page.evaluate(() => {
    const range = new Range();
    const text = [...$(".meta b").childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
    range.setStart(text, 0);
    range.setEnd(text, 1);
    return [$(".meta b"), range].map((thing) => thing.getBoundingClientRect().toJSON());
  });
  assert.ok(firstLetter.left >= name.left && firstLetter.right <= name.right + 1);
});
