// Writes dist/breakout-game.js: the element with Lit, the levels, the art and the sound.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { minify } from "terser";
import { replaceFile } from "../cli/files.ts";
import { bundleToText, ROOT } from "./esbuild_setup.ts";

/** Lit's browser build touches these two as it loads. Stand-ins local to the bundle let a server import it. */
const BANNER = "/*! breakout-game, MIT. Contains Lit, Copyright Google LLC, BSD-3-Clause. */\n" +
  "var{HTMLElement=class{},document={createTreeWalker(){}}}=globalThis;";

export async function writeBundle(): Promise<void> {
  const code = await bundleToText({
    entryPoints: ["component/define.ts"],
    minify: true,
    legalComments: "none",
    banner: { js: BANNER },
  });
  // What indentation is left after minifying is that of the HTML templates.
  const compact = code.replace(/(?<=[>`])\n {2,}(?=[<`])/g, "").replace(/\n {2,}/g, " ");
  // Terser inlines what is used once, which esbuild does not: 4% less once gzipped.
  const { code: final } = await minify(compact, {
    module: true,
    ecma: 2020,
    // Turning `a === 1` round only makes like passages differ, which costs bytes once gzipped.
    compress: { passes: 3, unsafe_arrows: true, keep_fargs: false, lhs_constants: false },
  });
  await replaceFile(join(ROOT, "dist/breakout-game.js"), final!);
  console.error(`dist/breakout-game.js: ${gzipSync(final!).length} bytes gzipped`);
}

if (import.meta.main) await writeBundle();
