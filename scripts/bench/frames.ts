import type { BreakoutGame } from "../../component/define.ts";
import { autoplay } from "../../core/bot/autoplay.ts";
import { percentile } from "../../core/math/statistics.ts";
import { formatReplay, parseLevels } from "../../mod.ts";
import { launchChrome, pageWith, serve } from "../browser.ts";
import { markdownTable } from "../markdown_table.ts";

const FRAMES = 1500;
/** Headers that give a page a clock which is fine enough. */
export const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** A boss over 336 bricks, where every other brick drops a capsule, and many blow up. */
const BUSY_LEVEL = `boss: yes\ndrop-rate: 50%\n${"232323232323232323232323\n1*1?1+11*1P11C1*11+1?1*1\n".repeat(4)}${
  "324232423242324232423242\n111111111111111111111111\n".repeat(3)
}drops:\n${"------------------------\n".repeat(13)}373373373373373373373373`;

/** Times each frame's callback together with the microtasks that it queues, which is where Lit renders. */
function timeFrames(count: number): Promise<{ script: number[]; balls: number }> {
  const game = document.querySelector<BreakoutGame>("breakout-game")!;
  const request = requestAnimationFrame;
  const script: number[] = [];
  let balls = 0;
  return new Promise((resolve) => {
    globalThis.requestAnimationFrame = (callback): number =>
      request(async (time) => {
        const start = performance.now();
        callback(time);
        await game.updateComplete;
        script.push(performance.now() - start);
        balls = Math.max(balls, game.state.balls.length);
        if (game.phase === "over") game.start();
        if (script.length === count) resolve({ script, balls });
      });
  });
}

export async function benchFrames(): Promise<void> {
  const replay = formatReplay(autoplay({ levels: parseLevels(BUSY_LEVEL).levels }).toReplay());
  await using site = serve(
    { "/": pageWith('<breakout-game replay="/busy"></breakout-game>'), "/busy": replay },
    ISOLATED,
  );
  await using browser = await launchChrome();
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(site.url);
  await page.waitForSelector('[phase="playing"]');
  // A click switches the sound on, whose scheduling is script too.
  await page.click("breakout-game");
  // It also pauses the replay.
  await page.$eval("breakout-game", (game) => game.resume());
  const { script, balls } = await page.evaluate(timeFrames, FRAMES);
  console.log(`${await browser.version()}, no GPU, an 800 px field, ${FRAMES} frames, up to ${balls} balls, sound on`);
  console.log(
    markdownTable(
      ["script a frame", "ms"],
      [50, 99].map((share) => [share === 50 ? "median" : "99th percentile", percentile(script, share).toFixed(2)]),
    ),
  );
}
