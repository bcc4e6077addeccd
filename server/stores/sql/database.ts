// What the SQL store needs of a database. Both kinds take the same statements, with `?` for each value.

export type Value = string | number | Uint8Array | null;

export interface Queries {
  query<Row>(statement: string, ...values: Value[]): Promise<Row[]>;
}

/** It is rolled back when it is disposed of, unless it was committed. */
export interface Transaction extends Queries, AsyncDisposable {
  commit(): Promise<void>;
}

/** Whatever fails, fails with a `StoreError`. */
export interface Database extends Queries {
  /** With no password. */
  readonly name: string;
  /** The words that the two kinds do not share. */
  readonly types: { readonly id: string; readonly bytes: string };
  /** One at a time, among all who share the database. */
  beginWriting(): Promise<Transaction>;
  /** It sees the database as of one moment, and holds nobody up. */
  beginReading(): Promise<Transaction>;
  close(): Promise<void>;
}

/** How long a request waits for the database, before it is told to try again. */
export const PATIENCE_MILLISECONDS = 5000;

/** "?, ?, ?" */
export function places(values: readonly unknown[]): string {
  return values.map(() => "?").join(", ");
}
