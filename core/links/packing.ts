// From a link's content to characters that any address can hold, and back.
import { DataError } from "../data/errors.ts";

/** In characters. Browsers take longer addresses, but little else does. */
export const MAX_LINK_LENGTH = 32_000;
export const MAX_UNPACKED_BYTES = 512 * 1024;
/** So few bytes unpack to at most a thousand times as many. */
const BYTES_AT_A_TIME = 256;

export const TOO_LARGE = `the link is too large: the limits are ${MAX_LINK_LENGTH} characters, and ${
  MAX_UNPACKED_BYTES / 1024
} KB unpacked`;
export const DAMAGED = "the link is damaged or cut short";

async function pipe(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  let at = 0;
  const pieces = new ReadableStream({
    pull: (controller) =>
      at < bytes.length ? controller.enqueue(bytes.slice(at, at += BYTES_AT_A_TIME)) : controller.close(),
  });
  const reader = pieces.pipeThrough(through).getReader();
  const result = new Uint8Array(MAX_UNPACKED_BYTES);
  for (let size = 0;;) {
    const { value } = await reader.read();
    if (!value) return result.subarray(0, size);
    if (size + value.length > result.length) {
      reader.cancel().catch(() => {});
      throw new DataError(TOO_LARGE);
    }
    result.set(value, size);
    size += value.length;
  }
}

/** zlib, whose checksum shows damage, in base64url. Rejects with a `DataError`. */
export async function packText(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_UNPACKED_BYTES) throw new DataError(TOO_LARGE);
  const packed = await pipe(bytes, new CompressionStream("deflate"));
  return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects with a `DataError`. */
export async function unpackText(packed: string): Promise<string> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(await pipe(bytes, new DecompressionStream("deflate")));
  } catch (error) {
    throw error instanceof DataError ? error : new DataError(DAMAGED);
  }
}
