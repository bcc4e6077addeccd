// The routes of `play`. No path from a request ever reaches the file system.
import { HttpError, refusalOf, respond } from "../../server/http.ts";
import type { ScoreEndpoint } from "../../server/score_endpoint.ts";
import { causeOf } from "../errors.ts";
import { admit, type Audience } from "../serving/guards.ts";
import { complain, harmless, inform } from "../terminal.ts";
import { OpenPages } from "./open_pages.ts";
import { PAGE_STYLE, type PageChoices, pageHtml, VIEWER_PAGE } from "./page.ts";
import type { ServedLevels } from "./served_levels.ts";
import pageScript from "./live_page.js" with { type: "text" };

export interface Site extends Audience {
  readonly bundle: string;
  readonly choices: PageChoices;
  /** The text of a replay for the page to show, in place of a game. */
  readonly replay?: string;
  readonly levels: ServedLevels;
  readonly scores: ScoreEndpoint;
}

const SCRIPT = "text/javascript; charset=utf-8";
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'",
  "x-content-type-options": "nosniff",
  "vary": "Origin",
};

export class GameServer {
  readonly pages: OpenPages;

  constructor(readonly site: Site) {
    this.pages = new OpenPages(site.levels);
  }

  async handle(request: Request, address: string): Promise<Response> {
    let origin: string | undefined;
    let response: Response;
    try {
      origin = admit(request, this.site);
      response = await this.#route(request, address);
    } catch (error) {
      if (error instanceof HttpError && error.status === 422) inform(harmless(`A score was refused: ${error.message}`));
      response = refusalOf(error, (cause) => complain(causeOf(cause)));
    }
    for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
    if (origin) response.headers.set("access-control-allow-origin", origin);
    return response;
  }

  #route(request: Request, address: string): Response | Promise<Response> {
    const { method } = request;
    const { pathname, searchParams } = new URL(request.url);
    const { scores, levels, bundle, choices, replay } = this.site;
    if (method === "OPTIONS") {
      const headers = { "access-control-allow-methods": "GET, POST", "access-control-allow-headers": "content-type" };
      return new Response(null, { status: 204, headers });
    }
    if (method === "POST" && pathname === "/scores") return scores.submit(request, address);
    if (method !== "GET" && method !== "HEAD") {
      throw new HttpError(405, `${method} is not allowed here`, {
        allow: pathname === "/scores" ? "GET, HEAD, POST" : "GET, HEAD",
      });
    }
    if (searchParams.has("level-file")) return this.#levelFile(searchParams.get("level-file")!);
    if (replay && pathname === "/replay") return respond("application/json", replay);
    switch (pathname) {
      case "/":
        return respond("text/html; charset=utf-8", replay ? VIEWER_PAGE : pageHtml(levels.edition, choices));
      case "/play.css":
        return respond("text/css; charset=utf-8", PAGE_STYLE);
      case "/play.js":
        return respond(SCRIPT, pageScript);
      case "/breakout-game.js":
        return respond(SCRIPT, bundle);
      case "/favicon.ico":
        return new Response(null, { status: 204 });
      case "/scores":
        return scores.list(searchParams);
      case "/events":
        return this.pages.subscribe();
      case "/edition":
        return this.pages.poll(searchParams.get("known"));
    }
    return this.#levelFile(/^\/levels\/(\d+)\/[^/]+$/.exec(pathname)?.[1]);
  }

  #levelFile(index: string | undefined): Response {
    const file = this.site.levels.files[Number(index)];
    if (!file) throw new HttpError(404, "there is nothing here");
    return respond("text/plain", file.bytes.slice());
  }
}
