import type { BreakoutGame } from "../../component/game/element.ts";
import { autoplay } from "../../core/bot/autoplay.ts";
import type { Bot } from "../../core/bot/bot.ts";
import { mean, percentile } from "../../core/math/statistics.ts";
import { formatReplay } from "../../core/replay/replay.ts";
import { LATEST_RULES } from "../../core/rules/lookup.ts";
import { launchChrome, pageWith, serve } from "../browser.ts";
import { bundleToText } from "../esbuild_setup.ts";
import { markdownTable } from "../markdown_table.ts";
import { ISOLATED } from "./frames.ts";

const FRAMES = 1200;
const ROUNDS = 3;

/** Runs in the page. The bot steers outside the timed part, which is each frame's callback and Lit's rendering. */
async function timePlay(count: number): Promise<number[]> {
  const game = document.querySelector<BreakoutGame>("breakout-game")!;
  const canvas = game.shadowRoot!.querySelector("canvas")!;
  const core = "/core.js";
  const bot: Bot = (await import(core)).createBot({ seed: 2 });
  const { x, width } = canvas.getBoundingClientRect();
  const request = requestAnimationFrame;
  const script: number[] = [];
  return new Promise((resolve) => {
    globalThis.requestAnimationFrame = (callback): number =>
      request(async (time) => {
        bot.input(game.state);
        const { target, action } = bot.input(game.state);
        const event = { clientX: x + width * ((target ?? 50) + 1.2) / 102.4, bubbles: true, composed: true };
        canvas.dispatchEvent(
          new PointerEvent(action || game.state.balls[0]?.held ? "pointerdown" : "pointermove", event),
        );
        const start = performance.now();
        callback(time);
        await game.updateComplete;
        if (script.push(performance.now() - start) === count) resolve(script);
        if (game.phase === "over") game.start();
      });
    game.start();
  });
}

export async function benchGhost(): Promise<void> {
  const rival = formatReplay(autoplay({ rules: LATEST_RULES, seed: 5 }, 120).toReplay());
  const pages = { "/alone": 'seed="5"', "/racing": 'ghost="/rival"' };
  const routes = Object.entries(pages).map((
    [path, attribute],
  ) => [`${path}.html`, pageWith(`<breakout-game muted ${attribute}></breakout-game>`)]);
  await using site = serve({
    ...Object.fromEntries(routes),
    "/rival": rival,
    "/core.js": await bundleToText({ entryPoints: ["mod.ts"] }),
  }, ISOLATED);
  await using browser = await launchChrome();
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, path] of Object.keys(pages).entries()) {
      const page = await browser.newPage();
      await page.setViewport({ width: 1280, height: 900 });
      await page.goto(`${site.url}${path.slice(1)}.html`, { waitUntil: "networkidle0" });
      times[at].push(...await page.evaluate(timePlay, FRAMES));
      await page.close();
    }
  }
  const rows = times.map((
    script,
    at,
  ) => [at ? "with a ghost" : "alone", ...[percentile(script, 50), mean(script)].map((time) => time.toFixed(3))]);
  console.log(markdownTable(["script a frame", "median, ms", "mean, ms"], rows));
}
