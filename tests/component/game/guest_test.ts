// The element as a guest: its size, its look, focus, neighbours, and what it costs the page.
import assert from "node:assert/strict";
import { assertNear, browserTests, eventually, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();

function hasPixels(channel) {
  const { width, height } = $("canvas");
  const { data } = $("canvas").getContext("2d").getImageData(0, 0, width, height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + channel] > 200 && data[at] + data[at + 1] + data[at + 2] - data[at + channel] < 60) count++;
  }
  return count > 50;
}

test("custom properties reach the canvas, also when they change later", async ({ open }) => {
  const style = "<style>main { --breakout-paddle: #0f0 } ::part(status) { color: rgb(1, 2, 3) }</style>";
  const page = await open(style + gameWith());
  assert.deepEqual([await page.evaluate(hasPixels, 1), await page.evaluate(hasPixels, 2)], [true, false]);
  assert.equal(await page.evaluate(() => getComputedStyle($("[part=status]")).color), "rgb(1, 2, 3)");
  await page.evaluate(() =>
    game.parentNode.style = "--breakout-paddle: #888; --breakout-brick-1: light-dark(blue, red)"
  );
  await page.until(hasPixels, 2);
  assert.equal(await page.evaluate(hasPixels, 1), false);
});

test("two elements on a page are independent", async ({ open }) => {
  const page = await open(
    `<style>main { display: flex; width: 700px !important }</style>${gameWith("id=a")}${gameWith("id=b")}`,
  );
  await page.click("#a >>> input", { count: 3 });
  await page.keyboard.type("Ann");
  await page.keys("Tab", "Tab", "ArrowDown");
  await page.press("Mute", "a");
  await page.press("Play", "b");
  await page.mouse.move(...await page.point(50, 10, "b"));
  await page.keys("Space");
  await page.run(0.2);
  const [a, b] = [await page.state("a"), await page.state("b")];
  assert.deepEqual([a.tick, a.difficulty, b.difficulty, b.balls[0].held], [0, "hard", "medium", false]);
  assert.deepEqual(await page.evaluate(() => [b.muted, b.shadowRoot.querySelector(".meta b").innerText]), [
    false,
    "Player",
  ]);
  await page.mouse.move(...await page.point(90, 10, "a"));
  await page.run(0.2);
  const { paddle } = await page.state("b");
  assertNear(paddle.x - paddle.width / 2, 0, 0.2);

  await page.press("Play", "a");
  assert.deepEqual(await page.evaluate(() => [a.phase, b.phase, heard.map(({ id }) => id)]), [
    "playing",
    "paused",
    ["b", "a"],
  ]);
});

test("it sizes itself from its container, and keeps that size in every phase", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  const measure = () =>
    page.evaluate(() => {
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const box = game.getBoundingClientRect();
      const field = $("canvas").getBoundingClientRect();
      const spills = [...game.shadowRoot.querySelectorAll("[part]")].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < box.left - 1 || right > box.right + 1 || top < box.top - 1 || bottom > box.bottom + 1;
      });
      const { width, height } = box;
      return { width, height, field: [field.width, field.height], spills: spills.map((part) => part.outerHTML) };
    });
  const layouts = [
    ["width: 280px", "", { width: 280 }],
    ["width: 700px", "height: 400px", { width: 700, height: 400 }],
    ["width: 320px", "height: 600px", { width: 320, height: 600 }],
    ["width: 700px", "max-height: 400px", { height: 400 }],
    ["width: 500px; display: flex", "", { width: 500 }],
    ["width: 500px; height: 450px; display: flex; flex-direction: column", "flex: 1; min-height: 0", { height: 450 }],
    ["width: 600px; display: grid; grid-template-columns: 1fr 1fr", "", { width: 300 }],
    ["width: 500px; display: grid; place-items: center", "", { width: 500 }],
  ];
  for (const [parent, own, expected] of layouts) {
    await page.evaluate((parent, own) => (game.parentNode.style = parent, game.style = own), parent, own);
    const size = await measure();
    assert.deepEqual(size, { ...size, ...expected, spills: [] }, `${parent} > ${own}`);
    assert.ok(size.field[0] >= 270 && size.field[0] === size.field[1], `${parent} > ${own}: ${size.field}`);
    const moves = [
      () => page.start(),
      () => page.keys("p"),
      () => page.win(),
      () => page.set({ mode: "bad" }),
      () => page.evaluate(() => (game.mode = null, game.quit())),
    ];
    for (const move of moves) {
      await move();
      assert.deepEqual(await measure(), size, `${parent} > ${own} after ${move}`);
    }
  }
});

test("it never takes focus unasked, and takes it at once when asked", async ({ open }) => {
  const page = await open(`<input id="field">${gameWith("demo", ONE_BRICK)}`);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await page.focus("#field");
  for (const method of ["start", "pause", "resume", "quit"]) {
    await page.evaluate((method) => game[method](), method);
    await page.mouse.move(...await page.point(30 + method.length));
    await page.run(0.1);
  }
  await page.set({ mode: "bad" });
  assert.equal(await page.evaluate(() => document.activeElement.id), "field");
  assert.ok(
    await page.evaluate(() => {
      const fresh = document.body.appendChild(document.createElement("breakout-game"));
      fresh.focus();
      return document.activeElement === fresh;
    }),
  );
});

test("it asks for no frames on a still menu, paused, over or off screen", async ({ open }) => {
  const page = await open(`${gameWith("", ONE_BRICK)}<div style="height: 3000px"></div>`);
  const untilFrames = (count) => page.until((count) => clock.pending.size === count, count);
  await untilFrames(0);
  await page.start();
  await untilFrames(1);
  await page.keys("p");
  await untilFrames(0);
  await page.win();
  await page.runUntil(() => clock.pending.size === 0);
  await page.start();
  await page.evaluate(() => scrollTo(0, 2000));
  await page.untilPhase("paused");
  await page.evaluate(() => (game.quit(), game.demo = true));
  await untilFrames(0);
  await page.evaluate(() => scrollTo(0, 0));
  await untilFrames(1);
  await page.evaluate(() => game.hidden = true);
  await untilFrames(0);
});

test("on the real clock, start() sets the game ticking, on screen or off", async ({ open }) => {
  const page = await open(gameWith(), { realClock: true });
  for (const style of ["", "margin-top: 3000px"]) {
    await page.evaluate((style) => game.style = style, style);
    await page.settle();
    await page.settle();
    await page.evaluate(() => game.start());
    await page.until(() => game.state.tick > 10);
  }
});

test("reduced motion turns off shake and particles", async ({ open }) => {
  const page = await open(gameWith(`seed="1"`, "drop-rate: 0%\n99999999\n--------\n--------\n--------\n********"));
  /** Counts the pictures that the wall and the sky under it go through after a blast, with the ball left out. */
  async function countPictures(value) {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
    await page.start();
    await page.keys("Space");
    await page.runUntil((state) => state.score > 0);
    return page.evaluate(async () => {
      const pictures = new Set();
      const { width } = $("canvas");
      for (let frames = 0; frames < 5; frames++) {
        await clock.frame(20);
        pictures.add($("canvas").getContext("2d").getImageData(0, 0, width, width * 0.05).data.join());
      }
      return [pictures.size, game.shadowRoot.getAnimations().length];
    });
  }
  assert.ok((await countPictures("no-preference"))[0] > 1);
  assert.deepEqual(await countPictures("reduce"), [1, 0]);
});

test("adding and removing it 200 times leaks nothing", async ({ open }) => {
  const page = await open(gameWith());
  const session = await page.createCDPSession();
  async function countListeners() {
    const counts = [];
    for (const expression of ["window", "document"]) {
      const { result: { objectId } } = await session.send("Runtime.evaluate", { expression });
      counts.push((await session.send("DOMDebugger.getEventListeners", { objectId })).listeners.length);
    }
    return counts;
  }
  const before = await countListeners();
  await page.evaluate(async () => {
    globalThis.references = [];
    for (let count = 0; count < 200; count++) {
      const element = game.cloneNode(true);
      Object.assign(element, { demo: count % 4 === 1, muted: count % 50 > 0, style: "width: 280px" });
      references.push(new WeakRef(element));
      document.body.append(element);
      if (count % 2 === 0) element.start();
      if (count % 4 < 3) await clock.frame(20);
      element.remove();
    }
  });
  assert.deepEqual(await countListeners(), before);
  assert.equal(await page.evaluate(() => clock.pending.size), 0);
  await eventually(async () => {
    await page.settle();
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => references.every((reference) => !reference.deref()));
  });
});
