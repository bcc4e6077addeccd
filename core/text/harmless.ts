/** Keeps a user's text from moving the cursor, setting colours or starting a new line. One character stays one. */
export function harmless(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (c) => c === "\t" ? " " : "\ufffd");
}
