import { Buffer } from "node:buffer";
import { isPlayable, type Level, MAX_CELLS, MAX_FILE_BYTES, MAX_LEVELS } from "../core/levels/level.ts";
import { type LevelFile, readLevelFile, stopsPlay } from "../core/levels/read/parse.ts";
import type { OuterLegend } from "../core/levels/read/symbols.ts";
import { formatLevels } from "../core/levels/write.ts";
import { CliError, FINDINGS } from "./errors.ts";
import { type FileKind, findFiles, readBytes, STANDARD_INPUT, startOfFile } from "./files.ts";
import { prettyDiagnostic } from "./reporters/diagnostics.ts";
import { inform } from "./terminal.ts";

export interface LoadedFile extends LevelFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

const COMPANIONS = /^(readme|license|highscores\.json|thumbs\.db$|desktop\.ini$)|\.(replay\.json|tsx|tiled-\w+)$/i;
const LEFTOVERS = /^#.*#$|~$|\.(bak|old|orig|rej|save|sw[a-p]|tmp|lock|crswap)$/i;
/** How a score file and an export begin, whatever they are called. */
const SCORES = /^\s*(\{\s*"version":\s*\d+,\s*"boards"|rank,name,score,)/;

export const LEVEL_FILES: FileKind = {
  plural: "level files",
  accepts: (name) => !COMPANIONS.test(name) && !LEFTOVERS.test(name),
  isStray: (path) => SCORES.test(startOfFile(path)),
};

export async function loadLevelFile(path: string, legend?: OuterLegend): Promise<LoadedFile> {
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  return { path: path === STANDARD_INPUT ? "<stdin>" : path, bytes, ...readLevelFile(bytes, legend) };
}

export async function loadLevelFiles(paths: readonly string[], legend?: OuterLegend): Promise<LoadedFile[]> {
  const files: LoadedFile[] = [];
  for (const path of paths) {
    for (const found of await findFiles(path, LEVEL_FILES)) files.push(await loadLevelFile(found, legend));
  }
  return files;
}

export function levelsIn(files: readonly LevelFile[]): Level[] {
  return files.flatMap((file) => file.levels.map(({ level }) => level));
}

/** Shows what the reader guessed and what it refused, for the commands whose result is something else. */
export function showDiagnostics(files: readonly LoadedFile[]): void {
  for (const { path, lines, report } of files) {
    for (const diagnostic of report.diagnostics) inform(prettyDiagnostic(path, lines, diagnostic, false));
  }
}

/** The levels that a game on these files plays. */
export function levelSetOf(files: readonly LoadedFile[]): Level[] {
  const levels = levelsIn(files).filter(isPlayable);
  const faulty = files.find(({ report }) => report.diagnostics.some((diagnostic) => stopsPlay(diagnostic, levels)));
  if (faulty) throw new CliError(`cannot play ${faulty.path} until its errors are mended`, FINDINGS);
  if (levels.length > MAX_LEVELS) throw new CliError(`a game has at most ${MAX_LEVELS} levels, not ${levels.length}`);
  return levels;
}

/** `undefined` where there are no paths. */
export async function loadLevelSet(paths: readonly string[]): Promise<Level[] | undefined> {
  if (paths.length === 0) return;
  const files = await loadLevelFiles(paths);
  showDiagnostics(files);
  return levelSetOf(files);
}

/** In as many parts as keep each within the limit of a level file. */
export function textsOf(levels: readonly Level[]): string[] {
  const text = formatLevels(levels);
  const cells = levels.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES && cells <= MAX_CELLS) return [text];
  if (levels.length === 1) {
    throw new CliError("a level is too large once it is written out: shorten its name and author");
  }
  return [levels.slice(0, levels.length >> 1), levels.slice(levels.length >> 1)].flatMap(textsOf);
}
