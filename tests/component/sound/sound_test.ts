// The synthesiser, rendered offline.
import assert from "node:assert/strict";
import { WORLDS } from "../../../core/levels/level.ts";
import { bundleToText, ROOT } from "../../../scripts/esbuild_setup.ts";
import { browserTests } from "../../support/page.ts";

const test = browserTests();
const contents = `
import { EFFECTS, SoundEffects } from "./component/sound/effects.ts";
import { Music } from "./component/sound/music.ts";
import { Synth } from "./component/sound/synth.ts";

globalThis.types = Object.keys(EFFECTS);
/** Returns the peak of each channel in each second. */
globalThis.render = async (seconds, play) => {
  const rate = 22050;
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const synth = new Synth(context);
  play({ synth, effects: new SoundEffects(synth), music: new Music(synth) });
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => Array.from({ length: seconds }, (_, second) =>
    buffer.getChannelData(channel).subarray(second * rate, (second + 1) * rate)
      .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)));
};`;
const routes = { "/sound.js": await bundleToText({ stdin: { contents, resolveDir: ROOT } }) };
const BODY = `<script type="module" src="sound.js"></script>`;
const AUDIBLE = 0.01;

test("every effect and the music can be heard, from the right side, unless muted", async ({ open }) => {
  const page = await open(BODY, { routes });
  const effects = await page.evaluate(() =>
    Promise.all(
      [...types.map((type) => ({ type, kind: "3" })), { type: "game-over", kind: "won" }].map(async (event) => {
        const [[left], [right]] = await render(1, ({ effects }) => effects.play({ ...event, x: 10 }, 0.3));
        return { ...event, left, right };
      }),
    )
  );
  assert.ok(effects.length > 1);
  assert.deepEqual(effects.filter(({ left, right }) => !(left > AUDIBLE && left > right)), []);
  const songs = new Set();
  for (const song of WORLDS.flatMap((world) => [[world, false], [world, true]])) {
    const peaks = await page.evaluate((song) => render(4, ({ music }) => music.play(...song, 4)), song);
    assert.ok(Math.min(...peaks.flat()) > AUDIBLE, String(song));
    songs.add(peaks.flat().map((peak) => peak.toFixed(3)).join());
  }
  assert.equal(songs.size, 2 * WORLDS.length);
  const muted = await page.evaluate(() =>
    render(1, ({ synth, music }) => (synth.mute(true), music.play("dusk", false, 1)))
  );
  assert.deepEqual(muted, [[0], [0]]);
});

test("every effect at once, again and again, over the music, does not clip", async ({ open }) => {
  const page = await open(BODY, { routes });
  const peaks = await page.evaluate(() =>
    render(2, ({ effects, music }) => {
      music.play("forge", true, 2);
      for (let time = 0.3; time < 0.6; time += 0.04) {
        for (const type of types) effects.play({ type, kind: "3", x: 0 }, time);
      }
    })
  );
  assert.ok(Math.max(...peaks.flat()) < 1, `${peaks}`);
});
