import { dirname, join } from "node:path";
import ts from "typescript";
import { ROOT } from "./esbuild_setup.ts";

/** Writes the type declarations of the entries, and of what those import, to dist/types. */
export function writeDeclarations(entries: readonly string[]): void {
  const outDir = join(ROOT, "dist/types");
  const program = ts.createProgram(entries.map((entry) => join(ROOT, entry)), {
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    // `deno check` does the checking.
    noCheck: true,
    strict: true,
    allowImportingTsExtensions: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    types: [],
    rootDir: ROOT,
    outDir,
  });
  const emitted = new Map<string, string>();
  program.emit(undefined, (path, text) => emitted.set(join(path), text));

  const needed = new Set(entries.map((entry) => join(outDir, entry.replace(/\.ts$/, ".d.ts"))));
  for (const path of needed) {
    const text = emitted.get(path)!.replace(/"(\.[^"]*)\.ts"/g, (_, module) => {
      needed.add(join(dirname(path), `${module}.d.ts`));
      return `"${module}.js"`;
    });
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, text);
  }
}
