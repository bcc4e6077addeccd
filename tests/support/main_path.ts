// The whole product once through, in any browser: serve, play, keep the score, verify the replay.
import assert from "node:assert/strict";
import { breakout, scratchFolder, startPlay } from "./cli.ts";
import { openTab } from "./page.ts";

const LEVEL = "name: Main path\ndrop-rate: 0%\n999999\n999999\n111111\nCCCCCC\n";

/** Browsers have no common way to say where a download goes, so this catches it on its way out. */
function catchDownloads() {
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    globalThis.saved = { name: this.download, text: await blobs.get(this.href).text() };
  };
}

export async function walkMainPath(browser) {
  using folder = scratchFolder({ "level.txt": LEVEL });
  const cwd = folder.root;
  await using server = await startPlay(["level.txt"], { cwd });
  await using page = await openTab(browser, { viewport: { width: 500, height: 600 }, prepare: catchDownloads });
  await page.visit(server.url);
  await page.press("Play");
  await page.untilPhase("playing");

  await page.mouse.click(...await page.point(40, 40));
  await page.runUntil((state) => state.power);
  const before = await page.state();
  assert.ok(before.score > 0);
  await page.mouse.click(...await page.point(60));
  await page.run(0.1);
  const after = await page.state();
  assert.equal(after.power, null);
  assert.ok(after.bricksLeft < before.bricksLeft - 1, "the power clears a row");

  await page.playToTheEnd();
  assert.equal(await page.phase(), "over");
  await page.until(() => /Number 1 in the top ten/.test($("[part=screen]").textContent));
  const { score } = await page.state();
  const [{ replay }] = await page.heard("game-over");
  const [board] = JSON.parse(folder.read("highscores.json")).boards;
  assert.deepEqual(board.entries.map((entry) => [entry.score, entry.verified]), [[score, true]]);

  await page.press("Save replay");
  const { name, text } = await page.until(() => globalThis.saved);
  assert.match(name, /\.replay\.json$/);
  folder.write(name, text);
  const verified = await breakout(["replay", name, "--format", "json"], { cwd });
  assert.equal(verified.code, 0, verified.stdout + verified.stderr);
  const [result] = JSON.parse(verified.stdout).results;
  assert.deepEqual([result.ok, result.score, result.hash], [true, score, replay.result.hash]);

  const altered = JSON.parse(text);
  altered.result.score += 100;
  folder.write(name, JSON.stringify(altered));
  const refused = await breakout(["replay", name], { cwd });
  assert.equal(refused.code, 1);
  assert.match(refused.stdout + refused.stderr, /score/);
  assert.deepEqual(page.errors, []);
}
