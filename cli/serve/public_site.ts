// The routes of `serve`: a few files that never change while it runs, and the score service.
import { gzipSync } from "node:zlib";
import type { Level } from "../../core/levels/level.ts";
import { fingerprint } from "../../core/math/mix.ts";
import { acceptsGzip, expectReading } from "../../server/http.ts";
import type { ScoreHandler } from "../../server/mod.ts";
import type { Handler } from "../../server/node_server.ts";
import type { Contest } from "../../server/verify/submission.ts";
import type { PageLanguage } from "../language.ts";
import { textsOf } from "../level_files.ts";
import { answer, HTML, pageHead, SCRIPT, STYLE } from "../serving/site.ts";

const PAGE_STYLE = "html, body, main, breakout-game { height: 100%; margin: 0; background: #0b0920; }\n";

export interface PublicSite {
  readonly bundle: string;
  readonly language: PageLanguage;
  /** Without them, the campaign. */
  readonly levels?: readonly Level[];
  readonly contest: Contest;
  readonly scores: ScoreHandler;
}

function pageHtml({ levels, contest, language }: PublicSite, levelPaths: readonly string[]): string {
  const pinned = Object.entries({ ...contest, levels: levelPaths.join(" ") || undefined })
    .flatMap(([name, value]) => value === undefined ? [] : ` ${name}="${value}"`);
  const locked = contest.mode || contest.difficulty ? " locked" : "";
  return `${pageHead(levels?.[0].title ?? "Breakout", "site.css", ["breakout-game.js"], language)}
<main><breakout-game links scores="scores"${pinned.join("")}${locked}></breakout-game></main>
</html>
`;
}

/** A browser may keep it, but asks each time whether it has changed. */
function fileOf(type: string, text: string): (request: Request) => Response {
  const gzipped = new Uint8Array(gzipSync(text));
  const headers = {
    "content-type": type,
    "cache-control": "no-cache",
    "etag": `W/"${fingerprint(text)}"`,
    "vary": "Accept-Encoding",
  };
  return (request) => {
    expectReading(request);
    if (request.headers.get("if-none-match") === headers.etag) return new Response(null, { status: 304, headers });
    return acceptsGzip(request)
      ? new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } })
      : new Response(text, { headers });
  };
}

export function publicSite(site: PublicSite): Handler {
  const texts = site.levels ? textsOf(site.levels) : [];
  const levelPaths = texts.map((_, index) => `levels/${index + 1}.txt`);
  const files = new Map([
    ["/", fileOf(HTML, pageHtml(site, levelPaths))],
    ["/site.css", fileOf(STYLE, PAGE_STYLE)],
    ["/breakout-game.js", fileOf(SCRIPT, site.bundle)],
    ["/language.js", fileOf(SCRIPT, site.language.script ?? "")],
    ...texts.map((text, index) => [`/${levelPaths[index]}`, fileOf("text/plain; charset=utf-8", text)] as const),
  ]);
  return (request, address) =>
    answer(() => {
      const response = files.get(new URL(request.url).pathname)?.(request);
      // The pages of `--origin` load the script and the levels from here, and none of them is a secret.
      response?.headers.set("access-control-allow-origin", "*");
      return response ?? site.scores(request, { address });
    });
}
