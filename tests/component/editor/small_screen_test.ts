// What a step leads to is in view, and nothing that is typed is lost or misread.
import assert from "node:assert/strict";
import { editorWith, withEditor } from "../../support/editor.ts";
import { browserTests } from "../../support/page.ts";

const test = browserTests();
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

async function onPhone(open, level) {
  return withEditor(await open(editorWith("", level), { realClock: true, viewport: PHONE }));
}

function untilInView(page, selector) {
  return page.until((selector) => {
    const box = $$(selector)?.getBoundingClientRect();
    return box?.height > 0 && box.top > -1 && box.bottom < innerHeight + 1;
  }, selector);
}

test("a refusal, a spelt word and the way back from a trial all come into view", async ({ open }) => {
  const page = await onPhone(open, "11");
  await page.fill("Word", "Привет");
  await untilInView(page, ".notice");
  await page.fill("Word", "Hi");
  await untilInView(page, ".board");
  await page.evaluate(() => (scrollTo(0, 400), $$(".board").focus({ preventScroll: true })));
  await page.keys("t");
  await untilInView(page, ".trial .go");
  await untilInView(page, ".trial breakout-game");
});

test("a decimal comma is a point, and a name that is being typed is in the draft", async ({ open }) => {
  const page = await onPhone(open, "11");
  await page.fill("Descends every (s)", "1,5");
  await (await page.control("Name")).type("Moat");
  await page.reload();
  await page.ready();
  const [{ name, descent }] = await page.levels();
  assert.deepEqual([name, descent], ["Moat", 1.5]);
});

test("a mend takes away the legend line that it has left idle, and one undo brings both back", async ({ open }) => {
  const page = await onPhone(open, "format: 2\nlegend: o = portal\n11o1");
  const before = await page.value();
  await page.use("Remove it");
  assert.doesNotMatch(await page.value(), /legend/);
  await page.use("Undo");
  assert.equal(await page.value(), before);
});

test("a mend of another game's file asks first, and is made once the file has been rewritten", async ({ open }) => {
  const page = await onPhone(open, "");
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.evaluate(() => editor.value = JSON.stringify([["#", "#", "#", 0], ["#", 1, "#", 0], ["#", "#", "#", 1]]));
  await page.until(() => $$(".verdicts .doubt button")?.click() ?? $$(".notice"));
  await page.evaluate(() => $$(".notice button").click());
  await page.until(() => !$$(".verdicts .doubt") && !editor.value.startsWith("["));
  assert.deepEqual(errors, []);
});
