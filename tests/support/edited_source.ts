import { bundleToText, COMMON } from "../../scripts/esbuild_setup.ts";

/** Imports `modules` as they would be with `edit` applied to one file of core/game/. Nothing on disk changes. */
export async function importEdited(modules, file, edit) {
  const plugin = {
    name: "edit",
    setup: (build) =>
      build.onLoad({ filter: new RegExp(`game.${file}$`) }, async ({ path }) => (
        { contents: edit(await Deno.readTextFile(path)), loader: "ts" }
      )),
  };
  const contents = modules.map((module) => `export * from "./${module}";`).join("");
  const stdin = { contents, resolveDir: COMMON.absWorkingDir };
  const code = await bundleToText({ stdin, plugins: [plugin, ...COMMON.plugins] });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
