// The page that `play` serves.
import { escapeXml } from "../reporters/markup.ts";

export const PAGE_STYLE = `
html, body, main { height: 100%; margin: 0; background: #0b0920; }
breakout-game { height: 100%; }
`;

/** Starts the game anew whenever the server says that the levels have changed. */
export const PAGE_SCRIPT = `
import "./breakout-game.js";

const game = document.querySelector("breakout-game");
game.focus();
new EventSource("events").onmessage = ({ data }) => {
  if (data === game.levels) return;
  game.levels = data;
  game.mode = "campaign";
  game.start();
};
`;

export function pageHtml(levelUrls: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breakout</title>
<link rel="stylesheet" href="play.css">
<script type="module" src="play.js"></script>
<main><breakout-game cheats scores="scores" levels="${escapeXml(levelUrls.join(" "))}"></breakout-game></main>
</html>
`;
}
