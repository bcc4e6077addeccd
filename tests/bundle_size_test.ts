import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

// The goal is 45,000 bytes, and the bundle misses it (docs/performance.md). This keeps it from growing: only lower it.
const CEILING = 56_000;

Deno.test("the bundle is no larger than its ceiling, gzipped", () => {
  const { length } = gzipSync(Deno.readFileSync(new URL("../dist/breakout-game.js", import.meta.url)));
  assert.ok(length <= CEILING, `${length} bytes`);
});
