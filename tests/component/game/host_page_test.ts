// One test for each fault that games commonly have in someone else's page.
import assert from "node:assert/strict";
import { pageWith } from "../../../scripts/browser.ts";
import { ROOT, run } from "../../support/cli.ts";
import { assertNear, browserTests, gameWith, ONE_BRICK } from "../../support/page.ts";

const test = browserTests();

test("the game takes no keys meant for a form beside it, or for its own name field", async ({ open }) => {
  const page = await open(`<input>${gameWith("cheats")}`);
  await page.click("breakout-game >>> input", { count: 3 });
  await page.keyboard.type("pam wdq");
  assert.equal(await page.evaluate(() => $("input").value), "pam wdq");
  assert.equal(await page.phase(), "menu");

  await page.click("main > input");
  await page.evaluate(() => game.start());
  await page.keyboard.type("pam wdql");
  await page.run(0.2);
  const { paddle, balls, cheated } = await page.state();
  assert.deepEqual([await page.phase(), balls[0].held, cheated, paddle.x], ["playing", true, false, 50]);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.value, game.muted]), ["pam wdql", false]);
});

test("arrows and Space do not scroll the page during play; Tab and shortcuts are left alone", async ({ open }) => {
  const page = await open(`${gameWith("cheats")}<div style="height: 3000px"></div>`);
  await page.start();
  await page.evaluate(() => {
    globalThis.cancelled = [];
    game.addEventListener("keydown", (event) => event.defaultPrevented && cancelled.push(event.code));
  });
  const own = ["Space", "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight"];
  await page.keys(...own);
  await page.keyboard.down("Control");
  await page.keys("a", "m", "ArrowLeft");
  await page.keyboard.up("Control");
  await page.keys("Tab", "F2", "x");
  assert.deepEqual(await page.evaluate(() => [cancelled, scrollY]), [own, 0]);
});

test("no key stays held after switching windows", async ({ open }) => {
  const page = await open(`<input>${gameWith()}`);
  const leaves = [() => page.evaluate(() => dispatchEvent(new Event("blur"))), () => page.focus("main > input")];
  for (const leave of leaves) {
    await page.start();
    await page.keyboard.down("ArrowLeft");
    await page.run(0.1);
    await leave();
    assert.equal(await page.phase(), "paused");
    const { paddle } = await page.state();
    assert.ok(paddle.x < 50);
    await page.evaluate(() => game.resume());
    await page.run(0.2);
    assert.equal((await page.state()).paddle.x, paddle.x);
    await page.keyboard.up("ArrowLeft");
  }
});

test("A and D are in the right place on Dvorak and AZERTY", async ({ open }) => {
  const page = await open();
  const session = await page.createCDPSession();
  async function type(code, key) {
    const { x } = (await page.state()).paddle;
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await page.run(0.1);
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    return [Math.sign((await page.state()).paddle.x - x), await page.phase()];
  }
  await page.start();
  assert.deepEqual(await type("KeyA", "q"), [-1, "playing"], "on AZERTY, movement wins over Q");
  assert.deepEqual(await type("KeyQ", "a"), [0, "playing"]);
  assert.deepEqual(await type("KeyD", "e"), [1, "playing"]);
  assert.deepEqual(await type("KeyR", "p"), [0, "paused"], "Dvorak's P");
  assert.deepEqual(await type("KeyP", "з"), [0, "playing"], "a layout with no Latin letters");
});

test("the game runs no faster at 144 Hz, and is drawn between ticks", async ({ open }) => {
  const page = await open();
  for (const hertz of [30, 60, 144]) {
    await page.start();
    await page.run(1, hertz);
    assertNear((await page.state()).tick, 120, 1);
  }
  await page.keyboard.down("ArrowLeft");
  await page.run(0.1);
  const pictures = await page.evaluate(async () => {
    const byTick = {};
    for (let frames = 0; frames < 8; frames++) {
      await clock.frame(1000 / 360);
      (byTick[game.state.tick] ??= new Set()).add($("canvas").toDataURL());
    }
    return Object.values(byTick).map((set) => set.size);
  });
  assert.ok(Math.max(...pictures) > 1);
});

test("returning to the tab does not apply the hidden time", async ({ open, context }) => {
  const page = await open();
  await page.evaluate(() => game.start());
  await page.run(0.1);
  await page.evaluate(() => clock.frame(60_000));
  const { tick } = await page.state();
  assert.ok(tick < 60, "catching up is capped");

  await (await context.newPage()).bringToFront();
  await page.until(() => document.hidden);
  await page.untilPhase("paused");
  await page.bringToFront();
  await page.run(1);
  assert.deepEqual([await page.phase(), (await page.state()).tick], ["paused", tick]);
});

test("the canvas stays sharp on a second monitor and after zooming", async ({ open }) => {
  const page = await open();
  for (const [index, deviceScaleFactor] of [2, 1.5, 1].entries()) {
    // Emulation re-evaluates media queries only with a new viewport size. The element's own size stays as it is.
    await page.setViewport({ width: 801 + index, height: 700, deviceScaleFactor });
    await page.until((ratio) => $("canvas").width === Math.round($("canvas").clientWidth * ratio), deviceScaleFactor);
  }
});

test("the paddle stays under the pointer in a CSS transform, and follows it out of the box", async ({ open }) => {
  const page = await open(gameWith(`style="margin: 60px -200px 0 200px"`));
  await page.evaluate(() => game.start());
  async function paddleAt(...point) {
    await page.mouse.move(...point);
    await page.run(0.2);
    return (await page.state()).paddle;
  }
  for (const [transform, x] of [["scale(0.5)", 25], ["scaleX(-1)", 75], ["rotate(180deg) scale(1.1)", 75]]) {
    await page.evaluate((transform) => game.style.transform = transform, transform);
    assertNear((await paddleAt(...await page.point(25, 50))).x, x);
  }
  await page.evaluate(() => game.style.transform = "rotate(90deg)");
  assertNear((await paddleAt(...await page.point(50, 30))).x, 30);
  await page.evaluate(() => game.style.transform = "");
  const right = await paddleAt(795, 300);
  assertNear(right.x + right.width / 2, 100, 0.2);
  const left = await paddleAt(5, 690);
  assertNear(left.x - left.width / 2, 0, 0.2);
});

test("the element keeps its game when a framework moves it", async ({ open }) => {
  const page = await open(`${gameWith()}<section></section>`);
  await page.start();
  await page.keys("Space");
  await page.runUntil((state) => state.score > 0);
  const before = await page.state();
  await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => {
    $("canvas").width = 1;
    document.querySelector("section").append(game);
  });
  await page.until(() => $("canvas").getContext("2d").getImageData(200, 200, 1, 1).data[3] === 255);
  assert.deepEqual(await page.state(), before);
  await page.evaluate(() => (game.focus(), game.resume()));
  await page.keys("ArrowRight");
  await page.run(0.5);
  const after = await page.state();
  assertNear(after.tick, before.tick + 60, 1);
  assert.ok(after.paddle.x > before.paddle.x);
});

test("scores fall back to memory where reading storage throws", async ({ open }) => {
  const headers = { "content-security-policy": "sandbox allow-scripts", "access-control-allow-origin": "*" };
  const page = await open(gameWith("", ONE_BRICK), { headers });
  await assert.rejects(page.evaluate(() => localStorage), /sandboxed/);
  await page.win();
  await page.win();
  await page.keys("m");
  assert.equal(await page.evaluate(() => $("ol").children.length), 2);
});

test("sound starts with a gesture, and any gesture brings it back after an interruption", async ({ open }) => {
  const prepare = () => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.audio = this;
      }
    };
  };
  const page = await open(gameWith(), { prepare });
  assert.equal(await page.evaluate(() => typeof audio), "undefined");
  await page.press("Play");
  for (const gesture of [() => page.keys("ArrowLeft"), async () => page.mouse.click(...await page.point(50))]) {
    await page.until(() => globalThis.audio?.state === "running");
    await page.evaluate(() => audio.suspend());
    await gesture();
  }
  await page.until(() => audio.state === "running");
  await page.evaluate(() => game.remove());
  await page.until(() => audio.state === "closed");
});

test(`React or Vue can set every attribute as a property, and "false" is false`, async ({ open }) => {
  const page = await open(gameWith(`cheats="false" muted="false" demo="false"`));
  const switches = () => page.evaluate(() => [game.cheats, game.muted, game.demo]);
  assert.deepEqual(await switches(), [false, false, false]);
  for (const [value, isOn] of [["", true], ["false", false], [true, true], [null, false], ["true", true], [0, false]]) {
    await page.evaluate((value) => void Object.assign(game, { cheats: value, muted: value, demo: value }), value);
    assert.deepEqual(await switches(), [isOn, isOn, isOn], `${value}`);
  }
  const values = { mode: "shuffle", difficulty: "hard", player: "Ann", seed: 0, text: 404 };
  const empty = { levels: [], replay: null, scores: "" };
  const state = await page.evaluate((values) => {
    "use strict";
    for (const name of game.constructor.observedAttributes) game[name] = undefined;
    Object.assign(game, values).start();
    return { ...game.state, read: Object.fromEntries(Object.keys(values).map((key) => [key, game[key]])) };
  }, { ...values, ...empty });
  assert.deepEqual([state.mode, state.difficulty, state.seed], ["shuffle", "hard", 0]);
  assert.deepEqual(state.read, { ...values, ...empty });

  // Frameworks often set properties before the script has loaded.
  const early = await page.evaluate(async () => {
    const element = document.implementation.createHTMLDocument().createElement("breakout-game");
    document.body.append(Object.assign(element, { mode: "survival", muted: "false", demo: "" }));
    await clock.settle();
    return [element.state.mode, element.muted, element.demo];
  });
  assert.deepEqual(early, ["survival", false, true]);
});

test("loading the script twice, or importing it on a server, does not throw", async ({ open }) => {
  const page = await open(`<script type="module" src="breakout-game.js?again"></script>${gameWith("", ONE_BRICK)}`);
  await page.win();
  const server = await run(Deno.execPath(), ["run", "--no-config", "dist/breakout-game.js"], { cwd: ROOT });
  assert.deepEqual([server.code, server.stderr], [0, ""]);
});

test("it works under a Content-Security-Policy of default-src 'self'", async ({ open }) => {
  const page = await open("", {
    routes: { "/": pageWith(gameWith(`levels="one.txt"`, "")), "/one.txt": ONE_BRICK },
    headers: { "content-security-policy": "default-src 'self'" },
    prepare: () => {
      globalThis.violations = [];
      addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective), true);
    },
  });
  await page.press("About");
  await page.press("Back");
  await page.win();
  await page.press("Watch");
  await page.settle();
  assert.deepEqual(await page.evaluate(() => [violations, getComputedStyle(game).display]), [[], "block"]);
});
