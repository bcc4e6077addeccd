// The routes of `play`. No path from a request ever reaches the file system.
import { HttpError, refusalOf, respond } from "../../server/http.ts";
import type { ScoreEndpoint } from "../../server/score_endpoint.ts";
import { causeOf } from "../errors.ts";
import { complain } from "../terminal.ts";
import { admit, type Audience } from "./guards.ts";
import { PAGE_SCRIPT, PAGE_STYLE, pageHtml } from "./page.ts";
import type { ServedLevels } from "./served_levels.ts";

export interface Site extends Audience {
  readonly bundle: string;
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
  readonly #pages = new Set<ReadableStreamDefaultController<Uint8Array>>();

  constructor(readonly site: Site) {}

  async handle(request: Request, address: string): Promise<Response> {
    let origin: string | undefined;
    let response: Response;
    try {
      origin = admit(request, this.site);
      response = await this.#route(request, address);
    } catch (error) {
      response = refusalOf(error, (cause) => complain(causeOf(cause)));
    }
    for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
    if (origin) response.headers.set("access-control-allow-origin", origin);
    return response;
  }

  /** Tells every open page which levels to play. */
  announceLevels(pages: Iterable<ReadableStreamDefaultController<Uint8Array>> = this.#pages): void {
    const message = new TextEncoder().encode(`data: ${this.site.levels.urls.join(" ")}\n\n`);
    for (const page of pages) page.enqueue(message);
  }

  #route(request: Request, address: string): Response | Promise<Response> {
    const { method } = request;
    const { pathname, searchParams } = new URL(request.url);
    const { scores, levels, bundle } = this.site;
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
    switch (pathname) {
      case "/":
        return respond("text/html; charset=utf-8", pageHtml(levels.urls));
      case "/play.css":
        return respond("text/css; charset=utf-8", PAGE_STYLE);
      case "/play.js":
        return respond(SCRIPT, PAGE_SCRIPT);
      case "/breakout-game.js":
        return respond(SCRIPT, bundle);
      case "/favicon.ico":
        return new Response(null, { status: 204 });
      case "/scores":
        return scores.list(searchParams);
      case "/events":
        return this.#events();
    }
    const file = levels.failure ? undefined : levels.files[Number(/^\/levels\/(\d+)\/[^/]+$/.exec(pathname)?.[1])];
    if (!file) throw new HttpError(404, "there is nothing here");
    return respond("text/plain", file.bytes.slice());
  }

  #events(): Response {
    let page: ReadableStreamDefaultController<Uint8Array>;
    const stream = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#pages.add(page = controller);
        this.announceLevels([page]);
      },
      cancel: () => void this.#pages.delete(page),
    });
    return respond("text/event-stream", stream);
  }
}
