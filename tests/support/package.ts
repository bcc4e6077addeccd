// Installing the package as users do.
import assert from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";
import { ROOT, run } from "./cli.ts";

export const env = { PATH: dirname(Deno.execPath()) + delimiter + Deno.env.get("PATH") };

export async function succeed(cwd, command, ...args) {
  const { code, stdout, stderr } = await run(command, args, { cwd, env });
  assert.equal(code, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export async function playUntilScore(browser, url, prepare) {
  const page = await browser.newPage();
  prepare?.(page);
  await page.goto(url);
  await page.locator("breakout-game >>> .main").click();
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("breakout-game").state.score > 0);
  return page;
}

/** Builds and packs the checkout, and returns the tarball's path. */
export async function packInto(folder) {
  await succeed(ROOT, Deno.execPath(), "task", "build");
  return join(folder, (await succeed(ROOT, "npm", "pack", "--pack-destination", folder)).trim().split("\n").at(-1));
}
