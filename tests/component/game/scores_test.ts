// What outlasts a game: scores, choices and replays, in the browser and under `play`.
import assert from "node:assert/strict";
import { verifyReplay } from "../../../mod.ts";
import { pageWith, serve } from "../../../scripts/browser.ts";
import { scratchFolder, startPlay } from "../../support/cli.ts";
import { browserTests, eventually, gameWith, ONE_BRICK, WALL } from "../../support/page.ts";

const test = browserTests();
const names = (page) =>
  page.evaluate(() => [...game.shadowRoot.querySelectorAll("ol bdi")].map((bdi) => bdi.innerText));

test("two tabs share one top ten in storage, and lose none of each other's scores", async ({ open, tab }) => {
  const first = await open(gameWith(`player="Ann" muted`, ONE_BRICK));
  const second = await tab(first.site.url);
  await second.set({ player: "Bo" });
  await second.win();
  const { score } = await second.state();
  await first.bringToFront();
  await first.until((score) => $("dl").children[1].lastElementChild.textContent === `${score}`, score);
  await first.win();
  assert.deepEqual(await names(first), ["Bo", "Ann"]);
  for (let games = 0; games < 9; games++) await first.win();
  assert.deepEqual(await names(first), ["Bo", ...Array(9).fill("Ann")]);
  assert.match(await first.text("[part=screen]"), /Not in the top ten/);

  await first.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage[key] = "{damaged"));
  await first.win();
  assert.deepEqual(await names(first), ["Ann"]);
});

test("name, mode, difficulty and mute are remembered, and attributes win", async ({ open }) => {
  const page = await open();
  const choices = () =>
    page.evaluate(
      () => [...[...game.shadowRoot.querySelectorAll("input, select")].map((one) => one.value), game.muted],
    );
  await page.click("breakout-game >>> input", { count: 3 });
  await page.keyboard.type("Ann");
  await page.keys("Tab", "ArrowDown", "Tab", "ArrowUp");
  await page.press("Mute");
  await page.visit(page.site.url);
  assert.deepEqual(await choices(), ["Ann", "invasion", "easy", true]);
  await page.set({ player: "Bo", mode: "shuffle", difficulty: "hard", muted: "false" });
  assert.deepEqual(await choices(), ["Bo", "shuffle", "hard", false]);
});

test("Save replay downloads a file that verifies", async ({ open, browser, context }) => {
  using folder = scratchFolder();
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    downloadPath: folder.root,
    browserContextId: context.id,
  });
  const page = await open(gameWith("", ONE_BRICK), { headers: { "content-security-policy": "default-src 'self'" } });
  await page.win();
  await page.press("Save replay");
  const { name } = await eventually(() =>
    [...Deno.readDirSync(folder.root)].find(({ name }) => name.endsWith(".replay.json") && folder.read(name))
  );
  assert.equal(verifyReplay(JSON.parse(folder.read(name))).ok, true);
});

test("a page on another allowed origin sends its scores to the endpoint", async ({ tab }) => {
  using folder = scratchFolder({ "level.txt": ONE_BRICK });
  await using site = serve({ "/": pageWith(gameWith(`player="Ann"`, ONE_BRICK)) });
  await using server = await startPlay(["level.txt", "--origin", new URL(site.url).origin], { cwd: folder.root });
  const page = await tab(site.url);
  await page.set({ scores: new URL("scores", server.url).href });
  await page.win();
  await page.until(() => /Number 1/.test($("[part=screen]").textContent));
  const [{ entries: [entry] }] = JSON.parse(folder.read("highscores.json")).boards;
  assert.deepEqual([entry.name, entry.verified], ["Ann", true]);
  assert.deepEqual([await page.heard("error"), await page.outbox()], [[], []]);

  await page.visit(site.url);
  await page.set({ scores: new URL("scores", server.url).href });
  await page.until((score) => $("dl").children[1].lastElementChild.textContent === `${score}`, entry.score);
});

test("under play, keys work at once, a save starts anew, and a broken save says why", async ({ tab }) => {
  using folder = scratchFolder({ "level.txt": `name: First\n${WALL}` });
  await using server = await startPlay(["level.txt"], { cwd: folder.root });
  const page = await tab(server.url);
  const untilPlaying = (name) => page.until((name) => game.phase === "playing" && game.state.levelName === name, name);
  await page.keys("Space");
  assert.equal(await page.phase(), "playing");
  folder.write("level.txt", `name: Second\n${WALL}`);
  await untilPlaying("Second");
  folder.write("level.txt", `descent: soon\n${WALL}`);
  await page.untilPhase("error");
  assert.match(await page.text("[role=alert]"), /level\.txt:1:/);
  folder.write("level.txt", `name: Mended\n${WALL}`);
  await untilPlaying("Mended");
  await page.keys("Space");
  await page.runUntil((state) => state.score > 0);
});
