import assert from "node:assert/strict";
import { assertNear, browserTests, gameWith, ONE_BRICK, WALL } from "../../support/page.ts";

const test = browserTests();

test("a finger steers from anywhere without launching; a tap or a second finger acts", async ({ open }) => {
  const page = await open(`${gameWith()}<div style="height: 3000px"></div>`, { viewport: { hasTouch: true } });
  const session = await page.createCDPSession();
  // The events carry their own times, so that a busy machine cannot turn a tap into a hold.
  let timestamp = Date.now() / 1000;
  async function touch(type, ...spots) {
    const points = await Promise.all(spots.map((spot) => page.point(...spot)));
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp += 0.05 });
    await page.settle();
    await page.run(0.1);
  }
  const isHeld = async () => (await page.state()).balls[0].held;
  await touch("touchStart", [50, 3]);
  await touch("touchEnd");
  await page.untilPhase("playing");

  await touch("touchStart", [30, 60]);
  await touch("touchMove", [70, 20]);
  assertNear((await page.state()).paddle.x, 70);
  await touch("touchEnd");
  assert.deepEqual([await isHeld(), await page.evaluate(() => scrollY)], [true, 0]);
  await touch("touchStart", [40, 60]);
  await touch("touchEnd");
  assert.equal(await isHeld(), false);

  await page.start();
  await touch("touchStart", [30, 60]);
  await touch("touchStart", [30, 60], [80, 60]);
  assert.equal(await isHeld(), false);
  assertNear((await page.state()).paddle.x, 30);
});

test("a gamepad starts, steers, launches and pauses", async ({ open }) => {
  const prepare = () => {
    globalThis.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
  };
  const page = await open(gameWith(), { prepare });
  const hold = (button, pressed) => page.evaluate((at, pressed) => pad.buttons[at] = { pressed }, button, pressed);
  async function push(button) {
    await hold(button, true);
    await page.run(0.1);
    await hold(button, false);
    await page.run(0.1);
    return page.state();
  }
  async function lean(axis) {
    await page.evaluate((axis) => pad.axes[0] = axis, axis);
    await page.run(0.1);
    await page.evaluate(() => pad.axes[0] = 0);
    return (await page.state()).paddle.x;
  }
  await page.focus("breakout-game");
  await hold(0, true);
  await page.untilPhase("playing");
  assert.ok((await push(0)).balls[0].held, "the press that starts does not launch too");
  assert.equal(await lean(0.1), 50, "a worn stick does not drift");
  const x = await lean(1);
  assert.ok(x > 55);
  assert.ok((await push(14)).paddle.x < x);
  assert.equal((await push(0)).balls[0].held, false);
  await hold(9, true);
  await page.run(0.1);
  assert.equal(await page.phase(), "paused");
  await hold(9, false);
  await hold(0, true);
  await page.untilPhase("playing");
});

test("every screen works by keyboard alone, and focus stays visible", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  const screen = () => page.evaluate(() => $("[part=screen]")?.ariaLabel);
  async function tabTo(name) {
    for (let presses = 0; presses < 15; presses++) {
      await page.keys("Tab");
      const [label, outline] = await page.evaluate(() => {
        const active = game.shadowRoot.activeElement;
        const label = active?.ariaLabel ?? (active?.closest("label") ?? active)?.textContent.trim();
        return [label, active && getComputedStyle(active).outlineStyle];
      });
      if (label?.startsWith(name)) return assert.notEqual(outline, "none");
    }
    assert.fail(`Tab does not reach ${name}`);
  }
  await tabTo("About");
  await page.keys("Enter");
  assert.equal(await screen(), "About");
  await tabTo("About");
  await page.keys("Escape");
  assert.equal(await screen(), "Breakout", "Escape also works from the scrolling list");

  await tabTo("Difficulty");
  await page.keys("ArrowDown");
  await page.focus("breakout-game");
  await tabTo("Name");
  await page.keyboard.type("Ann\n");
  assert.deepEqual([await page.phase(), (await page.state()).difficulty], ["playing", "hard"]);
  await page.keys("Escape");
  assert.deepEqual([await screen(), await page.text("[role=status]")], ["Paused", "Paused"]);
  await tabTo("Quit");
  await page.keys("Space");
  assert.equal(await screen(), "Quit this game?");
  await page.keys("Enter");
  await page.run(2);
  await page.keys("w");
  await page.runUntil((state) => state.outcome === "won");
  assert.match(await page.text("[role=status]"), /You win/);
  assert.match(await page.text("ol"), /Ann/);
  await page.keys("Space");
  assert.equal(await page.phase(), "over", "a late launch does not skip the result");

  await tabTo("Watch");
  await page.keys("Enter", "Space");
  assert.equal(await page.phase(), "paused");
  await tabTo("Position");
  await page.keys("ArrowRight");
  assert.equal((await page.state()).tick, 120);
  await tabTo("Back");
  await page.keys("Enter");
  await tabTo("Menu");
  await page.keys("Enter");
  assert.equal(await page.phase(), "menu");
  await page.keys("Space");
  assert.equal(await page.phase(), "playing");
});

test("each cheat key works only with cheats on, and costs the score", async ({ open }) => {
  const page = await open(gameWith("", ["A", "B", "C"].map((name) => `name: ${name}\n${WALL}`).join("\n")));
  async function after(...keys) {
    await page.keys(...keys);
    await page.run(0.1);
    return page.state();
  }
  await page.start();
  const plain = await after("Space", "l", "r", "n", "2");
  assert.deepEqual([plain.lives, plain.level, plain.balls[0].held, plain.cheated], [3, 1, false, false]);

  await page.set({ cheats: "" });
  assert.equal((await after("l")).lives, 4);
  await after("ArrowLeft");
  const reset = await after("r");
  assert.deepEqual([reset.balls[0].held, reset.paddle.x], [true, 50]);
  for (const [key, level] of [["n", 2], ["1", 1], ["2", 2], ["9", 3]]) assert.equal((await after(key)).level, level);
  await page.playToTheEnd();
  assert.match(await page.text("[part=screen]"), /Cheat keys were used/);
  assert.equal(await page.text("ol"), undefined);
});

test("quitting asks first, and resuming counts in", async ({ open }) => {
  const page = await open();
  await page.press("Play");
  await page.run(0.5);
  const { tick } = await page.state();
  await page.keys("q");
  await page.run(0.5);
  assert.match(await page.text("[part=screen]"), /Quit this game\?/);
  await page.press("Keep playing");
  const counts = new Set();
  for (let count; (count = await page.text(".count")); await page.run(0.05)) {
    counts.add(count);
    assert.equal((await page.state()).tick, tick);
  }
  assert.deepEqual([...counts], ["3", "2", "1"]);

  await page.press("Pause");
  await page.keys("p");
  await page.evaluate(() => game.resume());
  await page.run(0.2);
  assert.ok((await page.state()).tick > tick + 20, "resume() has no count-in");
  assert.deepEqual(await page.heard("game-over"), []);
  await page.keys("q", "q");
  assert.equal(await page.phase(), "menu");
  assert.deepEqual((await page.heard("game-over")).map(({ outcome }) => outcome), ["quit"]);
});

test("each mode starts from the menu, with the paddle in the middle", async ({ open }) => {
  const page = await open(gameWith("", ""));
  for (const mode of ["invasion", "shuffle", "survival", "campaign"]) {
    await page.select("breakout-game >>> select", mode);
    await page.focus("breakout-game");
    await page.keys("Enter", "Space");
    await page.run(0.2);
    const state = await page.state();
    assert.deepEqual([state.mode, state.bricksLeft > 0, state.balls[0].held], [mode, mode !== "survival", false]);
    assert.equal(state.paddle.x, 50);
    await page.mouse.move(...await page.point(10));
    await page.evaluate(() => game.quit());
  }
});

test("the status buttons mute and fill the screen, and leave Space to the game", async ({ open }) => {
  const page = await open();
  await page.press("Play");
  await page.press("Mute");
  await page.keys("Space");
  await page.run(0.1);
  assert.deepEqual(await page.evaluate(() => [game.muted, game.state.balls[0].held]), [true, false]);
  await page.press("Full screen");
  await page.until(() => document.fullscreenElement === game && $("canvas").clientWidth > 400);
});
