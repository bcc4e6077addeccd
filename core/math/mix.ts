// The 32-bit mixing behind every hash in the stored formats. Changing it changes them all.
const scratch = new DataView(new ArrayBuffer(8));

export const MIX_START = 0x2545f491;

export function mixInteger(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Mixes the 64 bits of a double, high half first. */
export function mixNumber(hash: number, value: number): number {
  // Adding 0 turns -0 into 0.
  scratch.setFloat64(0, value + 0);
  return mixInteger(mixInteger(hash, scratch.getInt32(0)), scratch.getInt32(4));
}

export function mixText(hash: number, text: string): number {
  for (let index = 0; index < text.length; index++) hash = mixInteger(hash, text.charCodeAt(index));
  return hash;
}

const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export function toHex(hash: number): string {
  return HEX_PAIRS[hash >>> 24] + HEX_PAIRS[(hash >>> 16) & 255] + HEX_PAIRS[(hash >>> 8) & 255] +
    HEX_PAIRS[hash & 255];
}

/** 16 hex digits that identify a text. Not proof against a forger. */
export function fingerprint(text: string): string {
  const first = mixText(MIX_START, text);
  return toHex(first) + toHex(mixText(~first, text));
}
