// Run by `deno task test-release`, since it needs Node, Firefox and JavaScriptCore.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { launchChrome, launchFirefox } from "../../scripts/browser.ts";
import { bundleToText, ROOT } from "../../scripts/esbuild_setup.ts";
import { breakout, run, scratchFolder } from "../support/cli.ts";
import { RECORDED_FOLDERS, recordedGames } from "../support/recorded.ts";

using folder = scratchFolder();
await breakout(["record", "--mode", "run", "--seed", "99", "--out", folder.path("run.replay.json")]);
const games = [...RECORDED_FOLDERS.flatMap(recordedGames), [
  "a run from the command",
  JSON.parse(folder.read("run.replay.json")),
]];

const PROGRAM = `
import { verifyReplay } from "./mod.ts";
import { autoplay } from "./core/bot/autoplay.ts";
globalThis.answer = JSON.stringify({
  recorded: ${JSON.stringify(games)}.map(([name, replay]) => {
    const { ok, hash } = verifyReplay(replay);
    return [name, ok, hash];
  }),
  fresh: [[1, "campaign"], [1, "invasion"], [1, "shuffle"], [2, "campaign"], [2, "run"]].map(([rules, mode]) => autoplay({ rules, mode, seed: 99 }, 120).toReplay()),
});`;

async function inShell(code, command, ...args) {
  using folder = scratchFolder({ "games.js": `${code}\n(globalThis.console?.log ?? print)(answer);` });
  const { stdout, stderr } = await run(command, [...args, folder.path("games.js")]);
  assert.notEqual(stdout, "", stderr);
  return stdout;
}

async function inBrowser(code, launch) {
  await using browser = await launch();
  return await (await browser.newPage()).evaluate(`${code}\nanswer`);
}

const ENGINES = {
  Deno: (code) => inShell(code, Deno.execPath(), "run", "--no-config"),
  Node: (code) => inShell(code, "node"),
  JavaScriptCore: (code) => inShell(code, "jsc"),
  Chromium: (code) => inBrowser(code, launchChrome),
  Firefox: (code) => inBrowser(code, launchFirefox),
};

Deno.test("every engine gives the recorded hashes, and has the bot play the same games", async (test) => {
  const code = await bundleToText({ stdin: { contents: PROGRAM, resolveDir: ROOT }, format: "iife" });
  await esbuild.stop();
  let first;
  for (const [name, runIn] of Object.entries(ENGINES)) {
    await test.step(name, async () => {
      const { recorded, fresh } = JSON.parse(await runIn(code));
      assert.deepEqual(recorded, games.map(([name, replay]) => [name, true, replay.result.hash]));
      assert.deepEqual(fresh, first ??= fresh);
    });
  }
});
