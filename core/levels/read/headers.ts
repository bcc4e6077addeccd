// The `name: value` lines above a grid.
import { attempt, type DataError } from "../../data/errors.ts";
import { closest } from "../../text/suggest.ts";
import { quote } from "../../text/wording.ts";
import { DUD, type LevelFormat } from "../formats/format.ts";
import { laterFormatHint, latestFormat } from "../formats/lookup.ts";
import { LEVEL_FORMATS } from "../formats/versions.ts";
import type { Cell, LevelSettings } from "../level.ts";
import { loneCell, unquote } from "./cells.ts";
import { type Line, type Place, placeIn, type Report } from "./diagnostics.ts";
import { legendWords, readLegend, splitLegend } from "./legend.ts";
import { headerNamesOf, settingOf } from "./settings.ts";
import type { Symbols } from "./symbols.ts";

export interface Header {
  readonly line: Line;
  /** As written. */
  readonly word: string;
  readonly key: string;
  readonly value: string;
}

export function asHeader(line: Line): Header | undefined {
  if (!line.text.includes(":")) return;
  // A spreadsheet may quote the name's cell by itself.
  const text = loneCell(line.text.replace(/^"([^"]*:)"(?=[\t,;])/, "$1"));
  const [, word, rest] = /^([a-z][\w -]{1,30})\s*:(.*)$/is.exec(text) ?? [];
  if (!word) return;
  const key = word.trim().toLowerCase();
  // A spreadsheet puts the value in the next cell.
  const value = unquote((key === "legend" && /^[,;]\s*=/.test(rest) ? rest : rest.replace(/^[,;]/, "")).trim());
  return { line, word: word.trim(), key, value: value.replace(/\s+/g, " ") };
}

function valuePlace({ line, value }: Header): Place {
  return value ? placeIn(line, value, line.text.indexOf(":") + 1) : placeIn(line);
}

export function withoutComment(text: string): string {
  const start = text.indexOf(" //");
  return start < 0 ? text : text.slice(0, start);
}

export function reportDuplicate({ line, word, key }: Header, report: Report): void {
  const hint = "delete one of the two, or put a grid between them";
  report.add("warning", "duplicate-header", placeIn(line, word), `${key} is given twice; this one counts`, hint);
}

/** The format that a file's headers ask for, or `undefined` where that is newer than this release. */
export function readFormat(headers: readonly Header[], report: Report): LevelFormat | undefined {
  const latest = latestFormat().version;
  let version = 1;
  for (const header of headers.filter(({ key }) => key === "format")) {
    const asked = Number(withoutComment(header.value));
    const hint = `write "format: ${latest}"`;
    if (!Number.isInteger(asked) || asked < 1) {
      report.add("error", "bad-header", valuePlace(header), `${quote(header.value)} is no format`, hint);
    } else if (asked > latest) {
      const message = `format ${asked} is newer than this release can read`;
      report.add("error", "newer-format", valuePlace(header), message, `upgrade, or ${hint}`);
      return;
    } else version = Math.max(version, asked);
  }
  return LEVEL_FORMATS[version - 1];
}

function addLegend(header: Header, { legend, definitions, format }: Symbols, report: Report): void {
  const place = valuePlace(header);
  const text = withoutComment(header.value);
  const [symbol] = splitLegend(text);
  let cell: Cell | null;
  try {
    [, cell] = readLegend(text, format);
  } catch (error) {
    const words = legendWords(format).join(", ");
    const hint = laterFormatHint(format, (later) => attempt(() => readLegend(text, later)).ok) ??
      `write "legend: ${symbol ?? "o"} = 2 #ff8800", with a brick's symbol or one of ${words}`;
    report.add("error", "bad-legend", place, (error as DataError).message, hint);
    // Known but meaningless, so that its every use is not reported as well.
    if (symbol && !legend.has(symbol)) legend.set(symbol, { cell: DUD, place, used: true });
    return;
  }
  const earlier = legend.get(symbol);
  if (earlier) {
    const message = `${quote(symbol)} is already defined on line ${earlier.place.line}; from here on this one counts`;
    report.add("warning", "duplicate-legend", place, message, "delete one of the two lines, or use another symbol");
  }
  legend.set(symbol, { cell, place, used: false });
  definitions.push({ symbol, cell, line: header.line });
}

/** Reads the headers of one level, and adds its legend lines to the file's. */
export function readHeaders(headers: readonly Header[], symbols: Symbols, report: Report): Partial<LevelSettings> {
  const settings: Partial<LevelSettings> = {};
  const seen = new Set<string>();
  const { format } = symbols;
  for (const header of headers) {
    const { key, word, value, line } = header;
    const setting = settingOf(format, key);
    if (key === "legend") addLegend(header, symbols, report);
    else if (setting) {
      const read = setting.read(setting.isText ? value : withoutComment(value));
      if (!read) {
        const hint = laterFormatHint(format, (later) => settingOf(later, key)?.read(withoutComment(value))) ??
          `write ${setting.takes}`;
        report.add("error", "bad-header", valuePlace(header), `${quote(value)} is no value for ${key}`, hint);
      } else if (seen.has(key)) reportDuplicate(header, report);
      seen.add(key);
      Object.assign(settings, read);
    } else if (key !== "format") {
      const hint = (): string => {
        const names = headerNamesOf(format);
        const meant = closest(word, names);
        return laterFormatHint(format, (later) => settingOf(later, key)) ??
          (meant ? `did you mean "${meant}"?` : `use one of ${names.join(", ")}, or begin a comment with //`);
      };
      report.add("warning", "unknown-header", placeIn(line, word), `unknown header ${quote(word)} is ignored`, hint);
    }
  }
  return settings;
}

export function isComment(line: string): boolean {
  return /^\s*"?\/\//.test(line);
}
