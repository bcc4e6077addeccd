// From the bytes of a user's file to text, however it was saved.
import { DataError } from "./data.ts";

/** What Windows puts at 0x80 to 0x9f of Latin-1. Node 20's decoder gets these wrong. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, mostly ASCII text gives itself away by a zero in every other byte.
  const sample = bytes.subarray(0, 400);
  const zeros = [0, 0];
  sample.forEach((byte, index) => zeros[index % 2] += byte === 0 ? 1 : 0);
  if (Math.abs(zeros[0] - zeros[1]) > sample.length / 3) return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  try {
    return new TextDecoder(order ?? "utf-8", { fatal: !order }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes).replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252[c.charCodeAt(0) - 0x80]);
  }
}

/** Reads UTF-8, UTF-16 and Latin-1, and drops a byte-order mark. */
export function toText(source: string | Uint8Array): string {
  return (typeof source === "string" ? source : decode(source)).replace(/^\ufeff/, "");
}

export function isBinary(text: string): boolean {
  const sample = text.slice(0, 2000);
  const strays = sample.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
  return sample.includes("\0") || strays > Math.max(2, sample.length / 20);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function megabytes(bytes: number): string {
  return `${bytes / (1024 * 1024)} MB`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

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
    if (text[0] !== "{") throw new DataError(`the file is not JSON, so it is not ${what}`);
    const cause = text.endsWith("}") ? (error as Error).message : "it stops before the closing brace";
    throw new DataError(`the JSON is damaged or cut short: ${cause}`);
  }
}
