// Opening a user's file that should hold text or JSON, with a message for each way in which it may not.
import { isBinary, toText } from "../text/decode.ts";
import { megabytes } from "../text/wording.ts";
import { DataError } from "./errors.ts";

/** The text of a file that should hold `what`. */
export function readText(source: string | Uint8Array, what: string, mostBytes: number): string {
  if (source.length > mostBytes) throw new DataError(`the file is over ${megabytes(mostBytes)}, the limit for ${what}`);
  const text = toText(source);
  if (isBinary(text)) throw new DataError(`the file holds binary data, not ${what}`);
  if (text.trim() === "") throw new DataError("the file is empty");
  return text;
}

export function readJson(source: string | Uint8Array, what: string, mostBytes: number): unknown {
  const text = readText(source, what, mostBytes).trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text[0] !== "{" && !/^\[\s*[[{]/.test(text)) throw new DataError(`the file is not JSON, so it is not ${what}`);
    const cause = /[}\]]$/.test(text) ? (error as Error).message : "it stops before the closing brace";
    throw new DataError(`the JSON is damaged or cut short: ${cause}`);
  }
}
