// The bot at the mouse of a page of `openTab`.
import { bundleToText } from "../../scripts/esbuild_setup.ts";

export const BOT_ROUTES = { "/core.js": await bundleToText({ entryPoints: ["mod.ts"] }) };

/** Steers by pointer events until `isReached`, which runs in the page, or the game's end. One that does not steer soon loses. */
export async function botPlays(page, isReached = () => false, steers = true) {
  await page.evaluate(`(async (isReached, steers) => {
    const bot = (await import("/core.js")).createBot();
    const { x, width } = $("canvas").getBoundingClientRect();
    while (!isReached(game.state) && game.phase === "playing") {
      const { target, action } = bot.input(game.state);
      const event = { clientX: x + width * ((steers ? target : 0) + 1.2) / 102.4, bubbles: true, composed: true };
      if (game.state.offer) $(".card").click();
      else $("canvas").dispatchEvent(new PointerEvent(action ? "pointerdown" : "pointermove", event));
      await clock.frame(game.state.offer ? 3000 : 1000 / 60);
    }
  })(${isReached}, ${steers})`);
  await page.settle();
}
