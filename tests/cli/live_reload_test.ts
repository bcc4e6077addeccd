// `play`'s page, as an author keeps it open beside an editor.
import assert from "node:assert/strict";
import { breakout, CLI_ARGS, scratchFolder, startPlay } from "../support/cli.ts";
import { browserTests, delay, eventually, ONE_BRICK, WALL } from "../support/page.ts";

const test = browserTests();
const NUMBERS = [1, 2, 3, 4, 5, 6];
const levelText = (number, name = `L${number}`) => `name: ${name}\n${WALL}\n${"1".repeat(number).padEnd(8, "-")}\n`;
const levelSet = () =>
  scratchFolder(Object.fromEntries(NUMBERS.map((number) => [`set/уровень ${number}.txt`, levelText(number)])));
const outside = (page, selector) => page.evaluate((selector) => document.querySelector(selector).innerText, selector);

test("saving level 5 shows level 5 in each of ten tabs, with its warnings", async ({ tab }) => {
  using folder = levelSet();
  await using server = await startPlay(["set"], { cwd: folder.root });
  const pages = [];
  while (pages.length < 10) pages.push(await tab(server.url, { viewport: { width: 360, height: 560 } }));
  folder.write("set/уровень 5.txt", `auther: <b>\n${levelText(5, "Fifth")}`);
  for (const page of pages) {
    await page.until(() => game.state.levelName === "Fifth" && game.phase !== "menu");
    assert.deepEqual([(await page.state()).level, (await page.state()).levelCount], [5, 6]);
    assert.match(await outside(page, "#findings"), /set.уровень 5\.txt:1:1 unknown header "auther"/);
  }
  const page = pages.at(-1);
  await page.click("#practice button");
  await page.until(() => game.state.level === 1 && !game.state.cheated);
});

test("a restart, a comment and score files disturb neither a game nor a result", async ({ tab }) => {
  using folder = scratchFolder({ "set/1.txt": ONE_BRICK });
  const start = (port) => startPlay([".", "--file", "league.json", "--port", port], { cwd: folder.path("set") });
  let server = await start("0");
  try {
    const [finished, paused] = [await tab(server.url), await tab(server.url)];
    await paused.start();
    await paused.keys("p");
    await finished.bringToFront();
    await finished.win();
    await finished.until(() => /Number 1/.test($(".verdict").textContent));
    await breakout(["scores", "export", "--file", "league.json", "--out", "all.csv"], { cwd: folder.path("set") });
    await server[Symbol.asyncDispose]();
    server = await start(new URL(server.url).port);
    // Its warning shows that a page has heard from the new server.
    folder.write("set/1.txt", `// to do\nremark: none\n${ONE_BRICK}`);
    for (const page of [finished, paused]) await page.until(() => !document.querySelector("#findings").hidden);
    await delay(200);
    assert.deepEqual([await finished.phase(), await paused.phase()], ["over", "paused"]);
    assert.deepEqual([(await finished.heard("start")).length, await paused.heard("game-over")], [1, []]);
  } finally {
    await server[Symbol.asyncDispose]();
  }
});

test("a save leaves a game of survival alone, and sends no score of the game that it replaces", async ({ tab }) => {
  using folder = levelSet();
  await using server = await startPlay(["set"], { cwd: folder.root });
  const survivor = await tab(server.url);
  await survivor.set({ mode: "survival" });
  await survivor.start();
  const page = await tab(server.url);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.start();
  await page.keys("Space");
  await page.runUntil((state) => state.score > 0);
  folder.write("set/уровень 1.txt", `remark: new\n${levelText(1, "Renamed")}`);
  await page.until(() => game.state.levelName === "Renamed");
  await survivor.until(() => !document.querySelector("#findings").hidden);
  assert.deepEqual([(await survivor.state()).mode, await survivor.heard("game-over")], ["survival", []]);
  assert.deepEqual([posts, await page.outbox()], [[], []]);
});

test("an error names the file with its folder, and a deleted file is said to be gone", async ({ tab }) => {
  using folder = levelSet();
  await using server = await startPlay(["set/уровень 1.txt"], { cwd: folder.root });
  const page = await tab(server.url);
  folder.write("set/уровень 1.txt", "boss: maybe\n11");
  await page.untilPhase("error");
  assert.match(await page.text("[role=alert]"), / set\/уровень 1\.txt:1:7:/);
  Deno.removeSync(folder.path("set/уровень 1.txt"));
  await eventually(async () => /уровень 1\.txt: no such file/.test(await outside(page, "#failure")));
  folder.write("set/уровень 1.txt", levelText(1, "Back"));
  await page.until(() => game.phase === "playing" && game.state.levelName === "Back");
});

test("play opens a browser only if no tab comes back to it", async ({ tab }) => {
  using folder = scratchFolder({ "level.txt": WALL, "bin/xdg-open": '#!/bin/sh\necho "$1" >> opened\n', "opened": "" });
  for (const name of ["xdg-open", "open"]) {
    folder.write(`bin/${name}`, folder.read("bin/xdg-open"));
    Deno.chmodSync(folder.path(`bin/${name}`), 0o755);
  }
  const command = ["env", `PATH=${folder.path("bin")}`, Deno.execPath(), ...CLI_ARGS];
  const start = (port) => startPlay(["level.txt", "--port", port], { cwd: folder.root, command, opens: true });
  let url;
  {
    await using server = await start("0");
    url = server.url;
    await eventually(() => folder.read("opened"));
    await tab(url);
  }
  await using _again = await start(new URL(url).port);
  await delay(2500);
  assert.equal(folder.read("opened"), `${url}\n`);
});
