// What every bundle of the project is built with.
import * as esbuild from "esbuild";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../", import.meta.url));

/** Text imports go in as strings: styles minified, and levels without their comments. */
const compactText: esbuild.Plugin = {
  name: "compact-text",
  setup(build): void {
    build.onLoad({ filter: /\.(css|txt)$/ }, async ({ path }) => {
      const text = await Deno.readTextFile(path);
      const contents = path.endsWith(".css")
        ? (await esbuild.transform(text, { loader: "css", minify: true })).code
        : text.replace(/^\/\/.*\r?\n/gm, "");
      return { contents, loader: "text" };
    });
  },
};

export const COMMON: esbuild.BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  plugins: [compactText],
  logLevel: "warning",
};

/** Bundles one entry, and returns the code. */
export async function bundleToText(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options, write: false });
  return outputFiles[0].text;
}
