import type { Level } from "../level.ts";
import { isComment } from "../read/headers.ts";
import { type LevelFile, readLevelFile } from "../read/parse.ts";
import type { Layout } from "../read/source.ts";

/** The text of a level file, with what it was read as. */
export interface LevelText extends LevelFile {
  readonly text: string;
}

export function readLevelText(text: string): LevelText {
  return { text, ...readLevelFile(text) };
}

export function levelsOfText({ levels }: LevelFile): Level[] {
  return levels.map(({ level }) => level);
}

/** `undefined` for a file of another game, or one with no level. */
export function layoutsOf({ levels }: LevelFile): Layout[] | undefined {
  return levels[0]?.layout && levels.map(({ layout }) => layout!);
}

/** Whether an error kept the reader from getting all that the file meant. */
export function isMisread({ report }: LevelFile): boolean {
  return report.diagnostics.some(({ severity, rule }) => severity === "error" && rule !== "nothing-to-break");
}

/** The number of the line that ends a level's last grid. */
export function lastLineOf({ rows, drops }: Layout): number {
  return (drops ? drops.grid.findLast(({ text }) => text.trim()) ?? drops.header : rows.at(-1)!.line).number;
}

/** The index of each level's first line. The comments right above a level are its own. */
export function startsOfLevels({ levels, lines }: LevelFile): number[] {
  return levels.map(({ place }) => {
    let start = place.line - 1;
    while (start > 0 && isComment(lines[start - 1])) start--;
    return start;
  });
}
