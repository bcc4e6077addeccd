// Files of other games, in which a title line is all that parts one level from the next.
import { loneCell } from "./cells.ts";
import type { Line, Report } from "./diagnostics.ts";
import { MOST_LINES_ABOVE, skipLine } from "./guesses.ts";

/** One word and a number, such as "level 2", "[Stage 10]" or "--- Runde 3 ---", perhaps with a name after it. */
const NUMBERED = /^[^\p{L}\d]*\p{L}{3,}[ _#.-]*\d{1,4}(?:[^\p{L}\d]*| ?[:.-] ?\p{L}[\p{L} ']*)$/u;
const LONGEST_TITLE = 120;

/** Rows in another game's letters repeat a few of them. A word has several. */
function isWordy(text: string, isUnknown: (letter: string) => boolean): boolean {
  const words = text.length <= LONGEST_TITLE && text.match(/\p{L}{3,}/gu);
  return !!words && words.some((word) => new Set(word.toLowerCase()).size >= 3 && [...word].some(isUnknown));
}

/** How a line would be cut into cells. */
function shapeOf({ text }: Line): string {
  const cells = text.trim().split(/\s*[,;\t]\s*|\s+/).length;
  return cells > 1 ? `${cells} separated` : `${text.trim().length} packed`;
}

function findTitles(lines: readonly Line[], isUnknown: (letter: string) => boolean): Set<Line> {
  const wordy = lines.filter(({ text }) => isWordy(text, isUnknown));
  if (wordy.length === 0) return new Set();
  const wordySet = new Set(wordy);
  const rows = lines.filter((line) => !wordySet.has(line));
  const shapes = new Set(rows.map(shapeOf));
  const letters = new Set(rows.flatMap(({ text }) => [...new Set(text)]));
  const hasOwnLetter = (text: string): boolean =>
    [...text.replace(/\P{L}/gu, "")].some((letter) => !letters.has(letter));
  const isTitle = (line: Line): boolean =>
    hasOwnLetter(line.text) &&
    (NUMBERED.test(loneCell(line.text)) || !shapes.has(shapeOf({ ...line, text: loneCell(line.text) })));
  const titles = wordy.filter(isTitle);
  // With more text than that, this is prose or a grid of words.
  const isNumbered = titles.every(({ text }) => NUMBERED.test(loneCell(text)));
  return new Set(rows.length >= wordy.length * (isNumbered ? 1 : 2) ? titles : []);
}

/** The grids between the title lines, which are reported and left out. With none below a row, the grid stays whole. */
export function splitAtTitles(grid: Line[], isUnknown: (letter: string) => boolean, report: Report): Line[][] {
  const isFilled = ({ text }: Line): boolean => /[^\s,;"]/.test(text);
  const lines = grid.filter(isFilled);
  const titles = findTitles(lines, isUnknown);
  if (titles.size === 0) return [grid];
  const above = lines.slice(0, lines.findIndex((line) => titles.has(line)));
  // What comes before the first title is a level only if it has rows alike. Otherwise it is a count or a size.
  const shapes = lines.filter((line) => !titles.has(line)).map(shapeOf);
  const isRepeated = (shape: string): boolean => shapes.indexOf(shape) !== shapes.lastIndexOf(shape);
  const settings = new Set(above.length > MOST_LINES_ABOVE || above.map(shapeOf).some(isRepeated) ? [] : above);
  const firstRow = lines.findIndex((line) => !titles.has(line) && !settings.has(line));
  if (firstRow < 0 || !lines.slice(firstRow).some((line) => titles.has(line))) return [grid];
  const grids: Line[][] = [[]];
  for (const line of grid) {
    if (settings.has(line)) skipLine(line, "setting", report);
    else if (!titles.has(line)) grids.at(-1)!.push(line);
    else {
      skipLine(line, "title", report);
      grids.push([]);
    }
  }
  return grids.filter((part) => part.some(isFilled));
}
