import type { Rules } from "../../../core/engine/world.ts";
import { setupOf } from "../../../core/game/setup.ts";
import type { Level } from "../../../core/levels/level.ts";
import { parseLevels, stopsPlay } from "../../../core/levels/read/parse.ts";
import { Fault } from "../fault.ts";

export type NamedSource = readonly [name: string, content: string | Uint8Array];

const MOST_FAULTS_SHOWN = 5;

/** The levels that a game on these files plays. Guesses go to the console, and errors are thrown as a `Fault`. */
export function readLevelSet(sources: readonly NamedSource[], rules: Rules): readonly Level[] {
  const files = sources.map(([name, content]) => ({ name, ...parseLevels(content) }));
  const levels = files.flatMap((file) => file.levels);
  const faults: string[] = [];
  for (const { name, diagnostics } of files) {
    for (const diagnostic of diagnostics) {
      const text = `${name}:${diagnostic.line}:${diagnostic.column}: ${diagnostic.message}\nhint: ${diagnostic.hint}`;
      if (stopsPlay(diagnostic, levels)) faults.push(text);
      else console.warn(text);
    }
  }
  if (faults.length > 0) throw new Fault("fault.levels", faults.slice(0, MOST_FAULTS_SHOWN).join("\n\n"));
  try {
    return setupOf({ rules: rules.version, levels }).levels;
  } catch (error) {
    // Files that are each fine can hold too many levels together.
    throw new Fault("fault.levels", (error as Error).message);
  }
}
