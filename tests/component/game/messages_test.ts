// It says what is going on, and nothing that is untrue.
import assert from "node:assert/strict";
import { autoplay } from "../../../core/bot/autoplay.ts";
import { parseLevels, verifyReplay } from "../../../mod.ts";
import { browserTests, eventually, gameWith, ONE_BRICK, WALL } from "../../support/page.ts";

const test = browserTests();

function warningsOf(page) {
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  return warnings;
}

test("a URL that failed is fetched again by Try again, by start() and when the network is back", async ({ open }) => {
  const retries = [
    (page) => page.press("Try again"),
    (page) => page.evaluate(() => game.start()),
    (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  ];
  for (const retry of retries) {
    let status = 503;
    const routes = { "/one.txt": () => new Response(`name: One\n${WALL}`, { status }) };
    const page = await open(gameWith('levels="one.txt"', ""), { routes });
    await page.untilPhase("error");
    status = 200;
    await retry(page);
    await page.until(() => game.phase !== "error" && game.state.levelName === "One");
  }
});

test("a URL that hangs ends in a message", async ({ open }) => {
  const never = Promise.withResolvers();
  const prepare = () => {
    const wait = setTimeout;
    globalThis.setTimeout = (job, milliseconds) => wait(job, milliseconds / 50);
  };
  const page = await open(gameWith(), { prepare, routes: { "/hangs.txt": () => never.promise } });
  try {
    await page.set({ levels: "hangs.txt" });
    await page.untilPhase("error");
    assert.match(await page.text("[role=alert]"), /hangs\.txt: nothing came for 15 seconds/);
  } finally {
    never.resolve(new Response());
  }
});

test("a bad scores URL is reported, once, and the game plays", async ({ open }) => {
  const page = await open(gameWith('scores="nowhere"'));
  await page.until(() => heard.length > 0);
  await page.set({ difficulty: "hard" });
  await page.start();
  assert.deepEqual((await page.heard("error")).map(({ message }) => /nowhere.*404/.test(message)), [true]);
  assert.equal(await page.phase(), "playing");
});

test("a module script hears of a bad attribute in the markup", async ({ open }) => {
  const routes = {
    "/own.js": 'game.addEventListener("breakout-error", ({ detail }) => globalThis.caught = detail.message);',
  };
  const page = await open(`${gameWith('mode="zen"')}<script type="module" src="own.js"></script>`, { routes });
  assert.match(await page.until(() => globalThis.caught), /mode.*"zen"/);
});

test("a slip in a switch's value gives a warning", async ({ open }) => {
  const page = await open();
  const warnings = warningsOf(page);
  await page.set({ cheats: "flase", muted: "muted", demo: "FALSE" });
  await page.settle();
  assert.deepEqual(warnings.map((text) => /cheats="flase" switches cheats on/.test(text)), [true]);
});

test("the viewer warns of a replay that diverges", async ({ open }) => {
  const replay = autoplay({ levels: parseLevels(WALL).levels }, 20).toReplay();
  const routes = { "/good": JSON.stringify(replay), "/bad": JSON.stringify({ ...replay, seed: 2 }) };
  const page = await open(gameWith('replay="good"', ""), { routes });
  await page.untilPhase("playing");
  assert.equal(await page.text("[role=alert]"), undefined);
  await page.set({ replay: "bad" });
  assert.match(await page.until(() => $("[role=alert]")?.textContent), new RegExp(`differs.*${replay.result.score}`));
});

test("a loss by descent gives its reason, and no points give no place", async ({ open }) => {
  const page = await open(gameWith("", "descent: 0.1s\n9---------"));
  await page.start();
  await page.keys("Space");
  await page.runUntil((state) => state.outcome === "lost");
  assert.match(await page.text("[part=screen]"), /The bricks reached the paddle\..*No points/);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("Quit says that it enters the score, the menu says where, and the table is named", async ({ open }) => {
  const page = await open(gameWith('difficulty="hard"'));
  await page.start();
  await page.keys("Space");
  await page.runUntil((state) => state.score > 0);
  await page.keys("q");
  assert.match(await page.text("[part=screen]"), /Your \d+ points will go to the score table/);
  await page.keys("q");
  assert.match(await page.text("[part=screen]"), /Last game: \d+ points\. Number 1/);
  await page.start();
  await page.playToTheEnd();
  assert.equal(await page.text("h3"), "Top ten on this device Campaign · Hard");
});

test("survival has its own rules, and About tells of the modes, the boss, descent and the fuse", async ({ open }) => {
  const page = await open(gameWith('mode="survival"', ""));
  assert.doesNotMatch(await page.text(".rules"), /brick/);
  await page.press("About");
  assert.match(await page.text("[part=screen]"), /Campaign.*Invasion.*Shuffle.*Survival.*UFO.*Descent.*Fuse/);
});

test("a pasted name loses only its direction marks, and 32 emoji fit", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  for (const [pasted, name] of [["\u202bשרה\u202c", "שרה"], ["🙂".repeat(40), "🙂".repeat(32)]]) {
    await page.click("breakout-game >>> input", { count: 3 });
    await page.keyboard.sendCharacter(pasted);
    await page.keys("Tab");
    assert.equal(await page.text(".meta b"), name);
  }
});

test("a text with letters of other Latin alphabets is spelled", async ({ open }) => {
  const page = await open(gameWith('text="Cœur, Łódź, Ærø"', ""));
  const { bricks } = await page.state();
  assert.equal(await page.phase(), "menu");
  await page.set({ text: "COEUR, LODZ, AERO" });
  assert.deepEqual((await page.state()).bricks, bricks);
});

test("a page's text is there on the next visit, whatever mode was chosen on the last", async ({ open }) => {
  const page = await open(gameWith('text="404"', ""));
  await page.select("breakout-game >>> select", "survival");
  await page.visit(page.site.url);
  assert.equal((await page.state()).mode, "campaign");
});

test("a listener that answers an error with start() causes one more try, and no flood", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => game.addEventListener("breakout-error", () => game.start()));
  await page.set({ levels: "nope" });
  const tries = () => page.site.requests.filter((path) => path === "/nope").length;
  await eventually(() => tries() >= 2);
  await page.untilPhase("error");
  await page.settle();
  assert.deepEqual([tries(), (await page.heard("error")).length], [2, 1]);
});

test("a player can quit the game that a fault has covered", async ({ open }) => {
  const page = await open();
  await page.start();
  await page.set({ mode: "zen" });
  await page.press("Quit");
  assert.deepEqual((await page.heard("game-over")).map(({ outcome }) => outcome), ["quit"]);
});

test("a page's own words for the table and the rules stand in for the more particular ones", async ({ open }) => {
  const page = await open(gameWith("", ONE_BRICK));
  await page.evaluate(() => game.labels = { topTen: "Classement", rules: "Règles" });
  await page.win();
  assert.match(await page.text("h3"), /^Classement/);
  await page.evaluate(() => (game.mode = "survival", game.quit()));
  assert.equal(await page.text(".rules"), "Règles");
});

test("level starts the game there, as practice whose replay verifies", async ({ open }) => {
  const page = await open(gameWith('level="12"', ""));
  await page.start();
  await page.run(0.1);
  assert.deepEqual([(await page.state()).level, await page.text(".meta b")], [12, "Practice: no score"]);
  assert.ok(verifyReplay(await page.evaluate(() => game.getReplay())).ok);
  await page.set({ level: "99" });
  await page.start();
  assert.equal((await page.state()).level, 50);
  await page.set({ level: "0" });
  assert.match(await page.text("[role=alert]"), /level must be a whole number from 1/);
});
