// Cuts a file into levels: each has its headers, its grid and perhaps a second grid of drops.
import type { Line } from "./diagnostics.ts";
import { asHeader, type Header, HEADER_NAMES } from "./headers.ts";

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

/** Stops after `most` sections. */
export function splitSections(texts: readonly string[], most: number): Section[] {
  let section: Section = { headers: [], grid: [] };
  const sections = [section];
  let hasRows = false;
  for (let index = 0; index < texts.length && sections.length <= most; index++) {
    const line = { number: index + 1, text: texts[index] };
    if (/^\s*"?\/\//.test(line.text)) continue;
    const header = asHeader(line);
    if (!header || (!HEADER_NAMES.includes(header.key) && isRowShaped(texts, index))) {
      (section.drops ?? section).grid.push(line);
      hasRows ||= /[^\s,;]/.test(line.text);
    } else if (header.key === "drops" && !section.drops) section.drops = { header: line, grid: [] };
    else {
      if (hasRows || section.drops) sections.push(section = { headers: [], grid: [] });
      // Whatever lay between two headers was a spreadsheet's blank line.
      section.grid.length = 0;
      section.headers.push(header);
      hasRows = false;
    }
  }
  return sections;
}
