// Cuts a file into levels: each has its headers, its grid and perhaps a second grid of drops.
import { brickOf } from "../formats/format.ts";
import { FORMAT_1 } from "../formats/format_1.ts";
import { MAX_LEVELS, MAX_SIDE } from "../level.ts";
import type { Line, Report } from "./diagnostics.ts";
import { MOST_LINES_ABOVE, skipLine } from "./guesses.ts";
import { asHeader, type Header, isComment, reportDuplicate, withoutComment } from "./headers.ts";
import { HEADER_NAMES } from "./settings.ts";
import { splitAtTitles } from "./titles.ts";

export interface Section {
  readonly headers: Header[];
  /** Blank lines included: what they mean depends on the grid's separator. */
  readonly grid: Line[];
  drops?: { readonly header: Line; readonly grid: Line[] };
}

/** A packed row such as `ab:ab` looks like a header. Beside a row as wide as itself, it is a row. */
function isRowShaped(texts: readonly string[], index: number): boolean {
  const text = texts[index].trim();
  return !/\s/.test(text) && [index - 1, index + 1].some((at) => texts[at]?.trim().length === text.length);
}

/** Stops just past the limit on levels. `legendSymbols` have a meaning before the file gives any. */
export function splitSections(texts: readonly string[], legendSymbols: readonly string[], report: Report): Section[] {
  let section: Section = { headers: [], grid: [] };
  const sections = [section];
  const legendLetters = new Set(legendSymbols.join(""));
  const isUnknown = (letter: string): boolean => !brickOf(FORMAT_1, letter) && !legendLetters.has(letter);
  /** A title among the headers must not become a level of its own. No later format gives a letter a meaning. */
  const isText = ({ number, text }: Line): boolean =>
    !isRowShaped(texts, number - 1) &&
    [...text.match(/\p{L}{3,}/gu)?.join("") ?? ""].some(isUnknown);

  let blanks = 0;
  for (let index = 0; index < texts.length && sections.length <= MAX_LEVELS; index++) {
    // More blank lines than a grid has rows say nothing new, and would only take memory.
    blanks = texts[index].trim() === "" ? blanks + 1 : 0;
    if (blanks > MAX_SIDE + 1) continue;
    const line = { number: index + 1, text: texts[index] };
    if (isComment(line.text)) continue;
    const header = asHeader(line);
    if (/^\s*```\w*\s*$/.test(line.text)) skipLine(line, "Markdown fence", report);
    else if (!header || (!HEADER_NAMES.includes(header.key) && isRowShaped(texts, index))) {
      line.text = withoutComment(line.text);
      (section.drops ?? section).grid.push(line);
    } else if (header.key === "drops") {
      if (section.drops) reportDuplicate(header, report);
      section.drops = { header: line, grid: [] };
    } else {
      // Separators alone between two headers are a spreadsheet's blank line.
      const filled = section.grid.filter(({ text }) => /[^\s,;"]/.test(text));
      if (section.drops || filled.length > MOST_LINES_ABOVE || !filled.every(isText)) {
        sections.push(section = { headers: [], grid: [] });
      } else for (const title of filled) skipLine(title, "title", report);
      section.grid.length = 0;
      section.headers.push(header);
      if (header.key !== "legend") continue;
      for (const letter of header.value.split("=", 1)[0]) legendLetters.add(letter);
    }
  }
  return sections.flatMap(({ headers, grid, drops }) => {
    const grids = splitAtTitles(grid, isUnknown, report);
    return grids.map((grid, at) => ({
      headers: at === 0 ? headers : [],
      grid,
      drops: at === grids.length - 1 ? drops : undefined,
    }));
  });
}
