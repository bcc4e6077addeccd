// Changing the headers of a level, in the style that those have.
import type { LevelFormat } from "../formats/format.ts";
import { latestFormat } from "../formats/lookup.ts";
import type { Level } from "../level.ts";
import type { Line } from "../read/diagnostics.ts";
import { settingOf } from "../read/settings.ts";
import type { Layout, SourcedLevel } from "../read/source.ts";
import { headerValues } from "../spelling.ts";
import type { Patch } from "./patch.ts";

function indentOf(patch: Patch, { headers, rows }: Layout): string {
  return headers.length > 0 ? /^ */.exec(patch.lineAt(headers[0].line.number))![0] : /^ */.exec(rows[0].line.text)![0];
}

/** Legends go last, and other headers above the legends. */
export function addHeaders(patch: Patch, layout: Layout, lines: readonly string[]): void {
  const { headers, rows } = layout;
  for (const line of lines) {
    const last = headers.findLast(({ key }) => key !== "legend" || line.startsWith("legend:"));
    const after = last?.line.number ?? (headers[0] ?? rows[0]).line.number - 1;
    patch.addAfter(after, indentOf(patch, layout) + line);
  }
}

/** One that stands between two grids must stay a header, or the grids would be joined. */
export function removeHeaders(patch: Patch, { headers }: Layout, doomed: readonly Line[], isFirst: boolean): void {
  for (const { number } of doomed) patch.remove(number);
  const isBare = doomed.length > 0 && headers.every(({ line }) => doomed.includes(line));
  if (isBare && !isFirst) patch.addAfter(doomed[0].number, "name:");
}

function withValue(line: string, key: string, value: string): string {
  const [, start] = /^([^:]*:[\t ,;]*)/.exec(line)!;
  const comment = settingOf(latestFormat(), key)?.isText ? "" : /\s+\/\/.*/.exec(line)?.[0] ?? "";
  const opening = start.includes('"') ? `${key}: ` : start.replace(/:$/, ": ");
  return (opening + value).trimEnd() + comment;
}

export function writeHeaders(patch: Patch, { level, layout, number }: SourcedLevel, wanted: Level): void {
  const before = headerValues(level);
  const doomed: Line[] = [];
  for (const [key, value] of Object.entries(headerValues(wanted))) {
    if (value === before[key]) continue;
    const lines = layout!.headers.filter((header) => header.key === key).map(({ line }) => line);
    const last = lines.at(-1)?.number;
    if (value === undefined) doomed.push(...lines);
    else if (last) patch.replace(last, withValue(patch.lineAt(last), key, value));
    else addHeaders(patch, layout!, [`${key}: ${value}`]);
  }
  removeHeaders(patch, layout!, doomed, number === 1);
}

export function writeFormat(patch: Patch, layouts: readonly Layout[], { version }: LevelFormat): void {
  const [first] = layouts;
  const old = layouts.flatMap(({ headers }) => headers).find(({ key }) => key === "format")?.line.number;
  if (old) return patch.replace(old, withValue(patch.lineAt(old), "format", String(version)));
  patch.addAfter((first.headers[0] ?? first.rows[0]).line.number - 1, `${indentOf(patch, first)}format: ${version}`);
}
