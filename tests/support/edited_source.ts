import { join } from "node:path";
import { bundleToText, COMMON, ROOT } from "../../scripts/esbuild_setup.ts";

/** Bundles `modules` as they would be with `edits`, each a function of a file's text. Nothing on disk changes. */
export function bundleEdited(modules, edits) {
  const byPath = new Map(Object.entries(edits).map(([file, edit]) => [join(ROOT, file), edit]));
  const plugin = {
    name: "edit",
    setup: (build) =>
      build.onLoad(
        { filter: /\.ts$/ },
        async ({ path }) =>
          byPath.has(path) ? { contents: byPath.get(path)(await Deno.readTextFile(path)), loader: "ts" } : undefined,
      ),
  };
  const contents = modules.map((module) => `export * from "./${module}";`).join("");
  return bundleToText({ stdin: { contents, resolveDir: ROOT }, plugins: [plugin, ...COMMON.plugins] });
}

export async function importEdited(modules, edits) {
  return import(`data:text/javascript,${encodeURIComponent(await bundleEdited(modules, edits))}`);
}

/** The edits that add a version: one entry in each of the two lists. `module` exports `RULES` and `FORMAT`. */
export function addingVersion(module) {
  const append = (name) => (source) =>
    `import { ${name} } from ${JSON.stringify(module)};\n${source.replace(/\];\s*$/, `, ${name}];`)}`;
  return { "core/rules/versions.ts": append("RULES"), "core/levels/formats/versions.ts": append("FORMAT") };
}
