// The static demo page: the game, and live examples with their HTML beside them.
import { escapeXml } from "../cli/reporters/markup.ts";

export const LIGHT_THEME = `--breakout-background: #eef6ff;
    --breakout-horizon: #ffc4a8;
    --breakout-panel: #fffaf2;
    --breakout-text: #23204a;
    --breakout-accent: #b4365f;
    --breakout-wall: #1f8a8a;
    --breakout-danger: #d0243f;
    --breakout-paddle: #4b3fd1;
    --breakout-ball: #23204a;`;

export const DEMO_REPLAY = "invasion.replay.json";

const EXAMPLES = [
  {
    title: "A 404 page",
    about: "Any text becomes a wall. The bot plays until a visitor does.",
    html: `<breakout-game text="404" demo>
  <p slot="splash">That page is gone. Take it out on these.</p>
</breakout-game>`,
  },
  {
    title: "A theme",
    about: "Custom properties reach the canvas too.",
    html: `<style>
  .daylight {
    ${LIGHT_THEME}
  }
</style>
<breakout-game class="daylight" mode="shuffle" demo></breakout-game>`,
  },
  {
    title: "Inline levels",
    about: "A level is a few lines of text.",
    html: `<breakout-game>
  <script type="text/breakout-level">
    name: Toadstool
    legend: r = 1 #ff4b63
    legend: w = 1 #fff3dc

    ---------
    --rrrrr--
    -rwr*rwr-
    rrrrwrrrr
    ---wPw---
    ---www---
  </script>
</breakout-game>`,
  },
  {
    title: "Ten languages",
    about: "Each is a file of its own, and the nearest lang attribute picks it.",
    html: `<script type="module" src="locales/ja.js"></script>
<breakout-game lang="ja" mode="run"></breakout-game>`,
  },
  {
    title: "A replay",
    about: "Every game is a small file that plays the same anywhere. This one is the bot's.",
    html: `<breakout-game replay="${DEMO_REPLAY}" muted></breakout-game>`,
  },
];

const SNIPPET = '<script type="module" src="breakout-game.js"></script>\n<breakout-game demo></breakout-game>';

const EDITOR_SNIPPET =
  '<script type="module" src="breakout-editor.js"></script>\n<breakout-editor links></breakout-editor>';

/** The build puts these beside the page, so that they are there on any host. */
export const DEMO_MANUAL = { "Embedding": "embedding.md", "Level files": "levels.md", "Playing": "playing.md" };
const LINKS = [
  ["The editor", "#editor"],
  ["The script", "breakout-game.js"],
  ...Object.entries(DEMO_MANUAL).map(([name, page]) => [name, `${page}.txt`]),
];

function code(html: string): string {
  return `<pre><code>${escapeXml(html)}</code></pre>`;
}

export function demoPage(): string {
  const sections = EXAMPLES.map(({ title, about, html }) =>
    `<section>\n<div><h2>${title}</h2><p>${about}</p>${code(html)}</div>\n<div>${html}</div>\n</section>`
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breakout for any page</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; background: #0b0920; color: #f6f3ff; font: 17px/1.5 system-ui, sans-serif; }
  main { max-width: 1120px; margin: auto; padding: 0 16px; }
  section { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 32px; align-items: center; margin: 48px 0 96px; }
  #editor { display: block; }
  a { color: #ffc94d; }
  h1 { margin: 0; color: #ffc94d; font-size: 2.6em; line-height: 1.1; }
  pre { padding: 16px; white-space: pre-wrap; overflow-wrap: anywhere; border-radius: 12px; background: #1a1542; font-size: 14px; }
  breakout-game:not(:defined) { display: block; aspect-ratio: 1; padding-bottom: 100px; }
  breakout-game p { margin: 0 0 0.4em; }
</style>
<script type="module" src="breakout-game.js"></script>
<script type="module" src="breakout-editor.js"></script>
<main>
<section>
<div><h1>Breakout for any page</h1><p>One script tag, six modes, your own levels.</p>${code(SNIPPET)}
<p>${LINKS.map(([name, path]) => `<a href="${path}">${name}</a>`).join(" · ")}</p></div>
<div><breakout-game demo links></breakout-game></div>
</section>
${sections.join("\n")}
<section id="editor">
<div><h2>Make a level</h2><p>Paint it, play it, and pass it on as a link.</p>${code(EDITOR_SNIPPET)}</div>
<breakout-editor links></breakout-editor>
</section>
</main>
</html>
`;
}
