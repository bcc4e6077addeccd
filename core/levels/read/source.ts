import { type Level, MAX_LEVELS, MAX_SIDE } from "../level.ts";
import type { Row } from "./cells.ts";
import { FILE_START, type Line, type Place, type Report } from "./diagnostics.ts";
import type { Header } from "./headers.ts";
import type { Symbols } from "./symbols.ts";

/** How a kind of file writes an empty cell, and what it calls its grid of drops. */
export interface Dialect {
  readonly empty: string;
  readonly drops: string;
}

export const OWN_DIALECT: Dialect = { empty: "-", drops: "drops grid" };

/** The lines of a level in the project's own format, for whoever rewrites them. */
export interface Layout {
  readonly headers: readonly Header[];
  readonly rows: readonly Row[];
  readonly drops?: { readonly header: Line; readonly grid: readonly Line[] };
  readonly symbols: Symbols;
}

/** A level, and where its parts stand in its file. */
export interface SourcedLevel {
  readonly level: Level;
  /** Its first line. */
  readonly place: Place;
  /** Its place in its file, from 1. */
  readonly number: number;
  /** For hints, which must be in the file's own terms. */
  readonly dialect: Dialect;
  readonly layout?: Layout;
  placeOfCell(row: number, column: number): Place;
}

/** "level 3 ("Orchard")", for a message. */
export function titleOf({ level, number }: SourcedLevel): string {
  return `level ${number}${level.name && ` (${JSON.stringify(level.name.slice(0, 40))})`}`;
}

/** Replaces whatever was reported with the one error that matters. */
export function refuseFile(report: Report, content: string): [] {
  report.clear();
  const message = `this is not a level file: it holds ${content}`;
  report.add("error", "not-a-level", FILE_START, message, 'a level is rows of bricks, such as "1221"');
  return [];
}

export function refuseSize(report: Report, message: string): [] {
  report.add("error", "limit", FILE_START, message, "split it into several files");
  return [];
}

export function tooManyLevels(report: Report): [] {
  return refuseSize(report, `the file has more than ${MAX_LEVELS} levels`);
}

export function refuseGridSize(report: Report, place: Place, side: "columns" | "rows"): [] {
  const message = `the grid has more than ${MAX_SIDE} ${side}`;
  report.add("error", "limit", place, message, `keep it within ${MAX_SIDE} × ${MAX_SIDE} cells`);
  return [];
}
