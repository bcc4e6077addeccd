// From the bytes of a user's file to text, however it was saved.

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

function utf16Bytes(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** `text` in the encoding of `original`, byte-order mark included, or in UTF-8 if that encoding cannot hold it. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const order = utf16Order(original);
  const hasMark = order ? original[0] + original[1] === 0xff + 0xfe : original.slice(0, 3).join() === "239,187,191";
  const marked = (hasMark ? "\ufeff" : "") + text;
  if (order) return utf16Bytes(marked, order === "utf-16le");
  const isUtf8 = new TextDecoder().decode(original) === decode(original);
  const byteOf = (letter: string): number =>
    WINDOWS_1252.includes(letter) ? 0x80 + WINDOWS_1252.indexOf(letter) : letter.charCodeAt(0);
  const latin = isUtf8 ? undefined : Uint8Array.from(text, byteOf);
  return latin && decode(latin) === text ? latin : new TextEncoder().encode(marked);
}
