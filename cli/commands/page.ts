import { harmless } from "../../core/text/harmless.ts";
import { count, quote } from "../../core/text/wording.ts";
import type { Command } from "../arguments.ts";
import { CliError, FINE } from "../errors.ts";
import { replaceFile } from "../files.ts";
import { readBundle } from "../installation.ts";
import { LANG_FLAG, languageOf, type PageLanguage } from "../language.ts";
import { loadLevelSet, textsOf } from "../level_files.ts";
import { escapeXml } from "../reporters/markup.ts";
import { print } from "../terminal.ts";

/** The page needs nothing from anywhere, and this keeps it so. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** In a script, these two would end it or hide its end. Both can stand only in a string or a pattern, where the escape means the same. */
function inlined(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** The levels go in through a script, since no escape works inside an inline level. */
function pageHtml(title: string, language: PageLanguage, bundle: string, levelTexts: readonly string[]): string {
  return `<!doctype html>
<html lang="${language.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeXml(title)}</title>
<link rel="icon" href="data:,">
<style>html, body, breakout-game { height: 100%; margin: 0; background: #0b0920 }</style>
<breakout-game></breakout-game>
<script>
for (const textContent of ${JSON.stringify(levelTexts).replaceAll("<", "\\u003c")}) {
  const level = Object.assign(document.createElement("script"), { type: "text/breakout-level", textContent });
  document.querySelector("breakout-game").append(level);
}
</script>
${language.script ? `<script>${inlined(language.script)}</script>\n` : ""}<script type="module">${
    inlined(bundle)
  }</script>
<script type="module">document.querySelector("breakout-game").focus();</script>
</html>
`;
}

export const page: Command = {
  name: "page",
  operands: "[LEVELS…] --out FILE.html",
  operandCount: [0, Infinity],
  about: "Writes one HTML file that plays from a double click, with no server.",
  flags: {
    out: { value: "FILE.html", about: "the page to write" },
    title: { value: "TEXT", about: "its title (default: the set's, or Breakout)" },
    lang: LANG_FLAG,
  },
  example: 'breakout page my-levels --out my-game.html --title "My Game"',
  async run(args): Promise<number> {
    const out = args.required("out");
    // A slip such as `--out my-level.txt` must not cost the user that file.
    if (!/\.html?$/i.test(out)) throw new CliError(`--out must end in .html, but is ${quote(out)}`);
    const language = await languageOf(args);
    const levels = await loadLevelSet(args.operands);
    const bundle = await readBundle("breakout-game.js");
    const title = args.text("title") ?? levels?.[0].title ?? "Breakout";
    await replaceFile(out, pageHtml(title, language, bundle, levels ? textsOf(levels) : []));
    print(`Wrote ${harmless(out)}, with ${levels ? count(levels.length, "level") : "the campaign"}`);
    return FINE;
  },
};
