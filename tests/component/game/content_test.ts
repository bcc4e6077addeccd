// What page owners configure: levels, text, replays, the demo, labels, slots and events.
import assert from "node:assert/strict";
import { autoplay } from "../../../core/bot/autoplay.ts";
import { parseLevels, verifyReplay } from "../../../mod.ts";
import { assertNear, browserTests, gameWith, ONE_BRICK, WALL } from "../../support/page.ts";

const test = browserTests();
const REPLAY = autoplay({ levels: parseLevels(WALL).levels }, 20).toReplay();
const routes = {
  "/one.txt": `name: One\n${ONE_BRICK}`,
  "/two.txt": `name: Two\n${WALL}`,
  "/empty.txt": "",
  "/game.replay.json": JSON.stringify(REPLAY),
};

test("the replay viewer plays, pauses, changes speed and seeks, and scores nothing", async ({ open }) => {
  const page = await open(gameWith(`replay="game.replay.json"`, ""), { routes });
  const tick = async () => (await page.state()).tick;
  await page.untilPhase("playing");
  await page.run(1);
  assertNear(await tick(), 120, 1);
  await page.select("breakout-game >>> select", "4");
  await page.run(1);
  assertNear(await tick(), 600, 2);
  await page.press("Pause");
  const paused = await tick();
  await page.run(1);
  assert.equal(await tick(), paused);

  await page.click("breakout-game >>> [type=range]");
  assertNear(await tick(), REPLAY.result.ticks / 2, 120);
  await page.keys("End");
  assert.deepEqual([await page.phase(), (await page.state()).score], ["over", REPLAY.result.score]);
  await page.keys("Home");
  assert.equal(await tick(), 0);
  await page.press("Play");
  await page.runUntil(() => game.phase === "over");
  assert.equal((await page.state()).score, REPLAY.result.score);
  await page.press("Play");
  assert.deepEqual([await page.phase(), await tick()], ["playing", 0]);
  assert.deepEqual(await page.evaluate(() => [game.getReplay(), heard, localStorage.length]), [REPLAY, [], 0]);
  await page.set({ replay: null });
  assert.equal(await page.phase(), "menu");
});

test("text is spelled in bricks, and wrapped", async ({ open }) => {
  const page = await open(gameWith(`text="404"`, ""));
  const { bricks, grid } = await page.state();
  const columns = Array.from(
    { length: grid.columns },
    (_, at) => bricks.filter(({ column }) => column === at).map(({ row }) => row).join(""),
  );
  const glyphs = columns.join().split(/,,+/).map((glyph) => glyph.replace(/^,|,$/g, "")).filter(Boolean);
  assert.deepEqual([glyphs.length, glyphs[0] === glyphs[2], glyphs[0] === glyphs[1]], [3, true, false]);
  await page.set({ text: "Sorry, that page is gone!" });
  await page.start();
  assert.ok((await page.state()).grid.rows > grid.rows);
  await page.keys("Space");
  await page.runUntil((state) => state.score > 0);
});

test("the demo plays in silence, with no events or scores, until someone plays", async ({ open }) => {
  const prepare = () => {
    globalThis.AudioContext = function () {
      throw new Error("the demo made a sound");
    };
  };
  const page = await open(gameWith("demo", ONE_BRICK), { prepare });
  await page.press("Menu");
  await page.runUntil((state) => state.tick > 60);
  await page.runUntil((state) => state.tick < 60);
  assert.deepEqual(
    await page.evaluate(() => [game.phase, heard, localStorage.length, game.getReplay(), $("[role=status]").innerText]),
    ["menu", [], 0, null, ""],
  );
  await page.evaluate(() => game.muted = true);
  await page.press("Play");
  await page.run(3);
  assert.deepEqual([await page.phase(), (await page.state()).balls[0].held], ["playing", true]);
});

test("levels come from URLs and children, and nothing else is requested", async ({ open }) => {
  const page = await open(gameWith(`levels="one.txt two.txt"`), { routes });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.press("About");
  await page.start();
  const { levelCount, levelName } = await page.state();
  assert.deepEqual([levelCount, levelName], [3, "One"]);
  await page.playToTheEnd();
  await page.press("Watch");
  await page.set({ levels: null });
  await page.evaluate(() => game.firstChild.textContent = "name: Edited\n11");
  await page.start();
  assert.equal((await page.state()).levelName, "Edited");
  assert.deepEqual(requests.filter((url) => !url.endsWith("favicon.ico")), []);
  assert.deepEqual(page.site.requests.sort(), ["/", "/breakout-game.js", "/one.txt", "/page.css", "/two.txt"]);
});

test("attributes may change at any time: the game goes on, and the next one follows them", async ({ open }) => {
  const slow = Promise.withResolvers();
  const page = await open(gameWith("", ""), { routes: { ...routes, "/slow.txt": () => slow.promise } });
  try {
    await page.set({ levels: "slow.txt" });
    await page.start();
    assert.equal(await page.text(".main"), "Loading…");
    await page.set({ levels: "two.txt" });
    await page.untilPhase("playing");
  } finally {
    slow.resolve(new Response(ONE_BRICK));
  }
  await page.set({ mode: "Invasion", difficulty: "easy", seed: "7", player: "Bo" });
  await page.run(0.2);
  const old = await page.state();
  assert.deepEqual([await page.phase(), old.levelName, old.difficulty], ["playing", "Two", "medium"]);
  assert.match(await page.text("[part=tray]"), /Bo/);
  await page.start();
  assert.deepEqual((await page.heard("start")).at(-1), { mode: "invasion", difficulty: "easy", seed: 7 });
  await page.set({ replay: "game.replay.json" });
  await page.until(() => $("[type=range]"));
  assert.deepEqual((await page.heard("game-over")).map(({ outcome }) => outcome), ["quit", "quit"]);
  assert.deepEqual(await page.heard("error"), []);
});

test("a bad value or a failed URL shows a message, fires breakout-error, and can be mended", async ({ open }) => {
  const page = await open(gameWith(), { routes });
  const faults = [
    ["mode", "zen", /mode.*campaign/],
    ["difficulty", "brutal", /difficulty.*easy/],
    ["seed", "-1", /seed/],
    ["player", "x".repeat(99), /32/],
    ["levels", "missing.txt", /missing\.txt.*404/],
    ["levels", "empty.txt", /empty\.txt/],
    ["levels", "/", /^\/.*HTML|page/is],
    ["levels", "http://", /Cannot load/],
    ["replay", "one.txt", /one\.txt.*not JSON/],
    ["text", "long ".repeat(400), /text/],
  ];
  await page.start();
  for (const [index, [name, value, pattern]] of faults.entries()) {
    await page.set({ [name]: value });
    await page.untilPhase("error");
    const errors = await page.heard("error");
    assert.equal(errors.length, index + 1);
    assert.match(errors[index].message, pattern);
    assert.equal(await page.evaluate(() => $("[role=alert]").textContent), errors[index].message);
    await page.set({ [name]: null });
    await page.untilPhase("paused");
  }
  await page.press("Resume");
  await page.runUntil((state) => state.tick > 0);
});

test("a name that a player types never leads to the error screen", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  await page.click("breakout-game >>> input", { count: 3 });
  await page.keyboard.sendCharacter("\u200d\ufe0f");
  await page.keys("Tab");
  assert.equal(await page.phase(), "menu");
  await page.win();
  assert.match(await page.text("ol"), /Player/);
});

test("events bubble, are composed, and say what happened", async ({ open }) => {
  const page = await open(gameWith(`seed="5"`, `${ONE_BRICK}\nname: Two\n${WALL}`));
  assert.equal(await page.evaluate(() => game.getReplay()), null);
  await page.start();
  await page.run(0.5);
  assert.equal(verifyReplay(await page.evaluate(() => game.getReplay())).ok, true);
  await page.playToTheEnd();
  const { score } = await page.state();
  const scores = await page.heard("score");
  assert.deepEqual(await page.heard("start"), [{ mode: "campaign", difficulty: "medium", seed: 5 }]);
  assert.deepEqual([scores.at(-1).score, scores.reduce((sum, { points }) => sum + points, 0)], [score, score]);
  assert.deepEqual((await page.heard("level-complete")).map((one) => [one.level, one.score > 0]), [[1, true]]);
  assert.deepEqual(await page.heard("life-lost"), [{ lives: 2 }, { lives: 1 }, { lives: 0 }]);
  const [{ replay, ...end }] = await page.heard("game-over");
  assert.deepEqual([end, verifyReplay(replay).score], [{ outcome: "lost", score }, score]);
  assert.ok(await page.evaluate(() => heard.every((event) => event.composed)));
});

test("labels and slots replace the texts", async ({ open }) => {
  const slots = `<p slot="splash">Welcome</p><p slot="game-over"><input id="mail"></p>`;
  const page = await open(gameWith("", ONE_BRICK, slots));
  const shown = () =>
    page.evaluate(() => [...game.querySelectorAll("p"), $(".rules")].map((node) => node?.checkVisibility() ?? false));
  assert.deepEqual(await shown(), [true, false, false]);
  await page.evaluate(() => game.labels = { play: "Jouer", "mode.survival": "Survie", ranked: "<b>Rang {0}" });
  assert.deepEqual([await page.text(".main"), await page.text("[value=survival]")], ["Jouer", "Survie"]);
  await page.win();
  assert.deepEqual(await shown(), [false, true, false]);
  assert.match(await page.text("[part=screen]"), /<b>Rang 1/);
  await page.run(2);
  await page.type("#mail", "m p\n");
  assert.deepEqual(await page.evaluate(() => [mail.value, game.muted, game.phase]), ["m p", false, "over"]);
});

test("a game that a game-over listener starts is not replaced unannounced", async ({ open }) => {
  const page = await open();
  await page.start();
  await page.evaluate(() => {
    game.addEventListener("breakout-game-over", () => game.start(), { once: true });
    game.start();
  });
  assert.deepEqual(await page.evaluate(() => heard.map(({ type }) => type)).then((types) => types.sort()), [
    "game-over",
    "start",
    "start",
  ]);
});
