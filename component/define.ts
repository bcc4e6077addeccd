// Registers the tag. Loading this twice, or on a server, does no harm.
import { BreakoutGame } from "./element.ts";

export { BreakoutGame };

if (globalThis.customElements && !customElements.get("breakout-game")) {
  customElements.define("breakout-game", BreakoutGame);
}

declare global {
  interface HTMLElementTagNameMap {
    "breakout-game": BreakoutGame;
  }
}
