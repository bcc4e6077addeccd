/**
 * Under a flood of requests V8 lets 64 MB of young garbage gather, and only a flag at Deno's start can say otherwise.
 * The `play` task in deno.json passes the same.
 */
export const PLAY_HEAP_FLAG = "--v8-flags=--max-semi-space-size=8";
