// The fixes that keep a level's meaning: each writes down what the reader has guessed, or removes what it ignores.
import { brickOf } from "../formats/format.ts";
import { FORMAT_1 } from "../formats/format_1.ts";
import { isSpreadsheet, type Row } from "../read/cells.ts";
import { isBlank } from "../read/guesses.ts";
import { asHeader, isComment } from "../read/headers.ts";
import { settingOf } from "../read/settings.ts";
import type { Layout } from "../read/source.ts";
import type { Definition } from "../read/symbols.ts";
import { dropRowsOf, writeGrid } from "./grid_text.ts";
import { addHeaders, removeHeaders } from "./header_text.ts";
import { isMisread, layoutsOf, levelsOfText, type LevelText, readLevelText } from "./level_text.ts";
import { Patch } from "./patch.ts";
import { isSameLevel } from "./sameness.ts";
import { idleDefinitions, usesOfLegend, Vocabulary } from "./vocabulary.ts";

type Fix = (patch: Patch, file: LevelText, layouts: readonly Layout[]) => void;

/** Writes out every cell of the rows that `isFaulty` picks, among the bricks and among the drops. */
function spellOut(isFaulty: (row: Row, width: number) => boolean): Fix {
  return (patch, file, layouts) =>
    layouts.forEach((layout, index) => {
      const { columns } = file.levels[index].level;
      for (const rows of [layout.rows, dropRowsOf(layout)]) {
        if (!rows.some((row) => isFaulty(row, columns))) continue;
        const isPacked = rows[0].separator === "";
        const empty = rows === layout.rows && new Vocabulary(file, layout, layout.symbols.format, isPacked).find(null);
        const wanted = rows.map(({ symbols }) =>
          Array.from({ length: Math.max(columns, symbols.length) }, (_, at) => symbols[at]?.trim() || empty || "-")
        );
        writeGrid(patch, rows, wanted, (row) => isFaulty(row, columns));
      }
    });
}

const fixBlankLines: Fix = (patch, file, layouts) => {
  spellOut(isBlank)(patch, file, layouts);
  // The blank lines of a double-spaced grid are no rows.
  for (const rows of layouts.flatMap((layout) => [layout.rows, dropRowsOf(layout)])) {
    for (let index = 1; index < rows.length; index++) {
      for (let number = rows[index - 1].line.number + 1; number < rows[index].line.number; number++) {
        if (patch.lineAt(number).trim() === "") patch.remove(number);
      }
    }
  }
};

/** A line of numbers stays, since it may have been meant as a row. */
const commentSkippedLines: Fix = (patch, { lines }, layouts) => {
  const read = new Set(
    layouts.flatMap(({ headers, rows, drops }) => [
      ...[...headers, ...rows].map(({ line }) => line),
      ...drops ? [drops.header, ...drops.grid] : [],
    ]).map(({ number }) => number),
  );
  lines.forEach((line, index) => {
    const isSkipped = /^\s*```/.test(line) || (!read.has(index + 1) && /\p{L}/u.test(line) && !isComment(line));
    if (isSkipped && !asHeader({ number: 0, text: line })) patch.replace(index + 1, line.replace(/^\s*/, "$&// "));
  });
  // A title was all that parted such a level from the one before.
  for (const layout of layouts.slice(1)) if (layout.headers.length === 0) addHeaders(patch, layout, ["name:"]);
};

const commentOverruledHeaders: Fix = (patch, _, layouts) => {
  for (const { headers, symbols } of layouts) {
    const last = new Map(headers.map((header) => [header.key, header]));
    for (const header of headers) {
      if (!settingOf(symbols.format, header.key) || last.get(header.key) === header) continue;
      patch.replace(header.line.number, patch.lineAt(header.line.number).replace(/^\s*/, "$&// "));
    }
  }
};

const removeIdleLegends: Fix = (patch, _, layouts) => {
  const used = new Set(
    usesOfLegend(layouts).flatMap((uses) =>
      [...uses].filter(([, own]) => !own).map(([symbol]) => symbol.toLowerCase())
    ),
  );
  // One that differs from a used symbol only in its case is a slip, and a comment is the author's.
  const isSpare = ({ symbol, line }: Definition): boolean =>
    !used.has(symbol.toLowerCase()) && !line.text.includes(" //");
  const idle = new Set(idleDefinitions(layouts).filter(isSpare).map(({ line }) => line));
  layouts.forEach((layout, index) => {
    removeHeaders(patch, layout, layout.headers.map(({ line }) => line).filter((line) => idle.has(line)), index === 0);
  });
};

/** Gives the drops the bricks' size, unless that would cut off one that the author may want to move. */
const reshapeDrops: Fix = (patch, file, layouts) =>
  layouts.forEach((layout, index) => {
    const { cells, rows: height, columns } = file.levels[index].level;
    const rows = dropRowsOf(layout);
    const isOutside = ({ symbols }: Row, row: number): boolean =>
      symbols.slice(row < height ? columns : 0).some((symbol) => brickOf(FORMAT_1, symbol.trim()) !== null);
    if (rows.length === 0 || rows.some(isOutside)) return;
    const wanted = cells.map((line, row) => line.map((_, column) => rows[row]?.symbols[column]?.trim() || "-"));
    writeGrid(patch, rows, wanted, ({ symbols }) => symbols.length !== columns);
  });

/** By rule. A slip that the author had better mend, such as an unknown symbol, has none. */
const FIXES: Readonly<Record<string, Fix>> = {
  "skipped-line": commentSkippedLines,
  "blank-line": fixBlankLines,
  "stray-space": spellOut(({ separator, symbols }) => !isSpreadsheet(separator) && symbols.some((one) => !one.trim())),
  "ragged-row": spellOut(({ symbols }, width) => symbols.length > 0 && symbols.length < width),
  "drops-shape": reshapeDrops,
  "duplicate-header": commentOverruledHeaders,
  "unused-legend": removeIdleLegends,
};

export const FIXABLE_RULES: readonly string[] = Object.keys(FIXES);

/** Fixes all of one rule's findings, or gives `undefined`. The result is read again, and must mean the same. */
export function fixRule(file: LevelText, rule: string): LevelText | undefined {
  const layouts = layoutsOf(file);
  if (!layouts || !Object.hasOwn(FIXES, rule) || !file.report.has(rule) || isMisread(file)) return;
  const patch = new Patch(file);
  FIXES[rule](patch, file, layouts);
  if (patch.isEmpty) return;
  const result = readLevelText(String(patch));
  const [before, after] = [file, result].map(levelsOfText);
  const isSame = before.length === after.length && before.every((level, at) => isSameLevel(level, after[at]));
  return isSame && !isMisread(result) && result.text !== file.text ? result : undefined;
}

/** Goes on until no fix applies, so that a second run finds nothing to do. */
export function fixAll(file: LevelText): { file: LevelText; rules: string[] } {
  const rules = new Set<string>();
  let before: LevelText;
  do {
    before = file;
    for (const rule of FIXABLE_RULES) {
      const fixed = fixRule(file, rule);
      if (fixed) rules.add(rule);
      file = fixed ?? file;
    }
  } while (file !== before);
  return { file, rules: [...rules] };
}
