// What every bundle of the project is built with.
import * as esbuild from "esbuild";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../", import.meta.url));

/** Style sheets go in as strings, minified. */
const styleText: esbuild.Plugin = {
  name: "style-text",
  setup(build): void {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(await Deno.readTextFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

export const COMMON: esbuild.BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  plugins: [styleText],
  logLevel: "warning",
};

/** Bundles one entry, and returns the code. */
export async function bundleToText(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options, write: false });
  return outputFiles[0].text;
}
