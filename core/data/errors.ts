// How a reader complains: it throws inside, and its caller gets a value or an error of its own choosing.

/** Data that is not what it should be. Readers catch it and return its message. */
export class DataError extends Error {
  override name = "DataError";
}

export type Failure = { readonly ok: false; readonly error: string };

/** Runs a reader, and turns its complaint into a value. */
export function attempt<T extends object>(read: () => T): ({ readonly ok: true } & T) | Failure {
  try {
    return { ok: true, ...read() };
  } catch (error) {
    if (error instanceof DataError) return { ok: false, error: error.message };
    throw error;
  }
}

/** Runs a reader, and throws what `errorOf` makes of its complaint. */
export function orThrow<T>(read: () => T, errorOf: (complaint: string) => Error): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof DataError ? errorOf(error.message) : error;
  }
}
