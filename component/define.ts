// Registers the tag. Loading this twice, or on a server, does no harm.
import { BreakoutGame } from "./game/element.ts";
import { BreakoutEventMap } from "./game/events.ts";

export { type BreakoutEventMap, BreakoutGame };

if (globalThis.customElements && !customElements.get("breakout-game")) {
  customElements.define("breakout-game", BreakoutGame);
}

declare global {
  interface HTMLElementTagNameMap {
    "breakout-game": BreakoutGame;
  }
  // They bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends BreakoutEventMap {}
}
