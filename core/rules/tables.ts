import type { Table } from "../engine/world.ts";

/** Frozen, so that no version adds to another's. With no prototype, a name from a file cannot find `constructor`. */
export function tableOf<Entry>(entries: Table<Entry>): Table<Entry> {
  return Object.freeze(Object.setPrototypeOf({ ...entries }, null));
}

/** Of two entries with the same key the later counts, which is how a version replaces a definition. */
export function tableBy<Key extends string, Entry extends Record<Key, string>>(
  key: Key,
  entries: readonly Entry[],
): Table<Entry> {
  return tableOf(Object.fromEntries(entries.map((entry) => [entry[key], entry])));
}
