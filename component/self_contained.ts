// The entry of dist/breakout-game.js.
import "./game/loading/all_parts.ts";

export * from "./define.ts";
