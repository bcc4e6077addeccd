// A grid as JSON: an array of rows, bare or the only one in an object.
import type { Fields } from "../../data/checks.ts";
import { quote } from "../../text/wording.ts";
import { MAX_SIDE } from "../level.ts";
import { type DataGrid, placeAtOffset, readDataGrid } from "./data_grid.ts";
import { FILE_START, type Report } from "./diagnostics.ts";
import { refuseFile, type SourcedLevel } from "./source.ts";
import type { OuterLegend } from "./symbols.ts";
import { readTiledMap } from "./tiled.ts";
import { isTiledJson, mapOfJson } from "./tiled_json.ts";

type Scalar = string | number | boolean | null;

interface Found {
  /** Empty for a bare grid. */
  readonly key: string;
  readonly value: readonly unknown[];
  readonly name: unknown;
}

const DEEPEST = 4;

function isScalar(value: unknown): value is Scalar {
  return typeof value !== "object" || value === null;
}

function isRowOfCells(row: unknown): row is Scalar[] {
  return Array.isArray(row) && row.every(isScalar);
}

/** A list of texts is a grid only if they look like rows: a `files` or `tags` list does not. */
function isGrid(rows: readonly unknown[]): boolean {
  if (rows.every(isRowOfCells)) return rows.some((row) => (row as Scalar[]).length > 0);
  if (!rows.every((row) => typeof row === "string")) return false;
  const sample = (rows as string[]).slice(0, MAX_SIDE).map((row) => [...row.slice(0, 2 * MAX_SIDE)]);
  const known = sample.flat().filter((symbol) => !/\p{L}/u.test(symbol));
  const isEven = sample.length > 1 && sample.every((row) => row.length === sample[0].length);
  return sample.flat().length > 0 && (isEven || known.length * 2 > sample.flat().length);
}

/** Stops at two, since one more makes no difference. */
function findGrids(value: unknown, key: string, name: unknown, depth: number, found: Found[]): void {
  if (isScalar(value) || depth > DEEPEST || found.length > 1) return;
  if (Array.isArray(value) && isGrid(value)) return void found.push({ key, value, name });
  const fields = value as Fields;
  for (const inner in fields) {
    findGrids(fields[inner], Array.isArray(value) ? key : inner, fields.name ?? fields.title ?? name, depth + 1, found);
  }
}

function symbolOfValue(value: Scalar): string {
  return String(typeof value === "boolean" ? Number(value) : value ?? "");
}

function dataGridOf(text: string, { key, value, name }: Found): DataGrid {
  const isPacked = typeof value[0] === "string";
  const rows = value.slice(0, MAX_SIDE + 1).map((row) =>
    isPacked ? [...(row as string).slice(0, 4 * MAX_SIDE)] : (row as Scalar[]).slice(0, MAX_SIDE + 1).map(symbolOfValue)
  );
  const offset = Math.max(0, text.indexOf("[", key ? text.indexOf(JSON.stringify(key)) : 0));
  return { name: typeof name === "string" ? name : "", rows, offset, isPacked };
}

function parseOrReport(text: string, report: Report): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word the cause differently, but most give its position.
    const offset = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    const hint = "check the brackets and commas: JSON allows no comments, and no comma before a closing bracket";
    report.add("error", "bad-json", placeAtOffset(text, offset), "the JSON is damaged or cut short", hint);
  }
}

export function readJsonLevel(text: string, outer: OuterLegend, report: Report): SourcedLevel[] {
  const value = parseOrReport(text, report);
  if (value === undefined) return [];
  if (isTiledJson(value)) return readTiledMap(text, mapOfJson(text, value), outer, report);
  const found: Found[] = [];
  findGrids(value, "", "", 0, found);
  if (found.length === 0) return refuseFile(report, "JSON with no array of rows");
  if (found.length === 1) return readDataGrid(text, dataGridOf(text, found[0]), outer, report);
  const [one, other] = found.map(({ key }) => key);
  const which = one === other ? "" : `, such as ${quote(one)} and ${quote(other)}`;
  const message = `the JSON holds several grids${which}, which could be levels, layers or colours`;
  report.add("error", "bad-json", FILE_START, message, "keep one grid in a file; a folder of files is a level set");
  return [];
}
