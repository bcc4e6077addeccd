// The routes of `play`. No path from a request ever reaches the file system.
import { expectReading, HttpError, respond } from "../../server/http.ts";
import { ScoreService } from "../../server/score_service.ts";
import { admit, type Audience } from "../serving/guards.ts";
import { answer, HTML, SCRIPT, STYLE } from "../serving/site.ts";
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
  readonly scores: ScoreService;
}

export class GameServer {
  readonly pages: OpenPages;

  constructor(readonly site: Site) {
    this.pages = new OpenPages(site.levels);
  }

  handle(request: Request, address: string): Promise<Response> {
    return answer(async () => {
      const origin = admit(request, this.site);
      const response =
        await (ScoreService.hasRoute(request) ? this.site.scores.handle(request, address) : this.#route(request));
      response.headers.append("vary", "Origin");
      if (origin) response.headers.set("access-control-allow-origin", origin);
      return response;
    });
  }

  #route(request: Request): Response | Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    const { levels, bundle, choices, replay } = this.site;
    if (request.method === "OPTIONS") return new Response(null, { status: 204 });
    expectReading(request);
    if (searchParams.has("level-file")) return this.#levelFile(searchParams.get("level-file")!);
    if (replay && pathname === "/replay") return respond("application/json", replay);
    switch (pathname) {
      case "/":
        return respond(HTML, replay ? VIEWER_PAGE : pageHtml(levels.edition, choices));
      case "/play.css":
        return respond(STYLE, PAGE_STYLE);
      case "/play.js":
        return respond(SCRIPT, pageScript);
      case "/breakout-game.js":
        return respond(SCRIPT, bundle);
      case "/favicon.ico":
        return new Response(null, { status: 204 });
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
