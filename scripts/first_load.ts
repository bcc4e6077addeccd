// `breakout-game/element` as a user's bundler splits it, and what a browser fetches of that before a first game.
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { launchChrome, serve } from "./browser.ts";
import { COMMON, ROOT } from "./esbuild_setup.ts";

/** The minified files, Lit included, by the path to serve each at. The entry is `/element.js`. */
export async function splitElement(): Promise<Record<string, string>> {
  const library = join(ROOT, "dist/lib");
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: [join(library, "element.js")],
    outdir: library,
    splitting: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
}

/** The gzipped bytes of script that a muted default game fetches until its first ball is in play. */
export async function firstLoadBytes(): Promise<number> {
  const files = await splitElement();
  const page = '<!doctype html><script type="module" src="element.js"></script><breakout-game muted></breakout-game>';
  await using site = serve({ ...files, "/": page });
  await using browser = await launchChrome();
  const tab = await browser.newPage();
  await tab.goto(site.url);
  await tab.locator("breakout-game >>> .main").click();
  await tab.keyboard.press("Space");
  await tab.waitForFunction(() => document.querySelector("breakout-game")!.state.balls[0].held === false);
  return site.requests.filter((path) => path in files).reduce((sum, path) => sum + gzipSync(files[path]).length, 0);
}
