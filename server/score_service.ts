// The routes of the score service. It believes nothing but what it has run again itself.
import type { Rules } from "../core/engine/world.ts";
import { campaignOf } from "../core/game/campaign.ts";
import { withinFormat } from "../core/levels/fallback.ts";
import type { Level } from "../core/levels/level.ts";
import { packLevel } from "../core/levels/packed.ts";
import { RULES_VERSIONS } from "../core/rules/versions.ts";
import { BOARD_FIELDS, type Category, SCORES_VERSION } from "../core/scores/table.ts";
import { harmless } from "../core/text/harmless.ts";
import { streamBoards } from "./board_stream.ts";
import { addressOf, clientOf, foreignOriginOf } from "./callers.ts";
import { causeOf } from "./disk/causes.ts";
import { acceptsGzip, expectReading, HttpError, readBody, refusalOf, respond, tryAgain } from "./http.ts";
import { RateLimit } from "./rate_limit.ts";
import { rankOf, type ScoreStore, StoreError } from "./stores/store.ts";
import type { Contest, Terms } from "./verify/submission.ts";
import { type QueueLimits, Verifiers } from "./verify/verifiers.ts";

/** Enough for the inputs and checkpoints of the longest game. The size of the served levels comes on top. */
const MOST_BODY_BYTES = 4 * 1024 * 1024;
const BURST = 60;
/** Under any prefix, so that it can be mounted anywhere. */
const ROUTE = /\/(?:(health)|scores|scores\/([^/]+)\/replay)$/;
const PREFLIGHT = { "access-control-allow-methods": "GET, POST", "access-control-allow-headers": "content-type" };

export interface ServiceSettings {
  readonly store: ScoreStore;
  readonly contest?: Contest;
  readonly origins?: readonly string[];
  readonly trustProxy?: boolean;
  readonly queue?: QueueLimits;
  log(line: string): void;
}

function filterOf(query: URLSearchParams): Partial<Category> {
  const fields = BOARD_FIELDS.filter((key) => query.has(key)).map((key) => [key, query.get(key)!]);
  return Object.fromEntries(
    fields.map(([key, text]) => [key, key !== "rules" ? text : /^\d{1,9}$/.test(text) ? Number(text) : 0]),
  );
}

export class ScoreService {
  readonly #settings: ServiceSettings;
  readonly #verifiers: Verifiers;
  readonly #games = new RateLimit(BURST);
  readonly #replays = new RateLimit(BURST, "replays");
  #terms: Terms;
  #bodyLimit = 0;

  constructor(settings: ServiceSettings) {
    this.#settings = settings;
    this.#verifiers = new Verifiers(settings.queue);
    this.#terms = { levels: new Map(), contest: settings.contest ?? {} };
    this.accept(() => undefined);
  }

  static hasRoute(request: Request): boolean {
    const { pathname } = new URL(request.url);
    return ROUTE.exec(pathname)?.[0] === pathname;
  }

  /** Sets the levels whose campaign games it takes, for each version of the rules. `undefined` is the version's own. */
  accept(levelsFor: (rules: Rules) => readonly Level[] | undefined): void {
    const levels = new Map(RULES_VERSIONS.flatMap((rules) => {
      const own = levelsFor(rules)?.map((level) => withinFormat(level, rules.levelFormat));
      return own ? [[rules.version, own] as const] : [];
    }));
    const sizes = RULES_VERSIONS.map((rules) =>
      JSON.stringify((levels.get(rules.version) ?? campaignOf(rules)).map(packLevel)).length
    );
    this.#terms = { ...this.#terms, levels };
    this.#bodyLimit = MOST_BODY_BYTES + 2 * Math.max(...sizes);
  }

  async handle(request: Request, peer: string): Promise<Response> {
    const { origins = [], trustProxy = false } = this.#settings;
    const address = addressOf(request, peer, trustProxy);
    let origin: string | undefined;
    let response: Response;
    try {
      origin = foreignOriginOf(request, origins);
      response = await this.#route(request, clientOf(address));
    } catch (error) {
      response = refusalOf(
        error instanceof StoreError && error.isPassing ? tryAgain("the scores are out of reach") : error,
      );
      const line = `${address} ${request.method} ${new URL(request.url).pathname.slice(0, 100)} ${response.status}`;
      this.#settings.log(harmless(`${line}: ${causeOf(error)}`));
    }
    response.headers.set("cache-control", "no-store");
    response.headers.set("x-content-type-options", "nosniff");
    response.headers.append("vary", "Origin");
    if (origin) response.headers.set("access-control-allow-origin", origin);
    return response;
  }

  async #route(request: Request, client: string): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    const [route, health, id] = ROUTE.exec(pathname) ?? [];
    if (!route) throw new HttpError(404, "there is nothing here");
    if (request.method === "OPTIONS") return new Response(null, { status: 204, headers: PREFLIGHT });
    const isTable = !health && !id;
    if (isTable && request.method === "POST") return await this.#submit(request, client);
    expectReading(request, isTable ? "GET, HEAD, POST" : undefined);
    if (health) return await this.#health();
    if (id) return await this.#replay(request, id, client);
    const boards = await this.#settings.store.boards(filterOf(searchParams));
    return respond("application/json", streamBoards(SCORES_VERSION, boards));
  }

  async #health(): Promise<Response> {
    await this.#settings.store.check().catch((error) => {
      throw new StoreError(causeOf(error), true);
    });
    return Response.json({ ok: true });
  }

  async #replay(request: Request, id: string, client: string): Promise<Response> {
    this.#replays.take(client, performance.now());
    const gzipped = await this.#settings.store.replayOf(id) as Uint8Array<ArrayBuffer> | undefined;
    if (!gzipped) throw new HttpError(404, "there is no such entry, or its replay is not kept");
    const headers = { "content-type": "application/json", "vary": "Accept-Encoding" };
    return acceptsGzip(request)
      ? new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } })
      : new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")), { headers });
  }

  async #submit(request: Request, client: string): Promise<Response> {
    this.#games.take(client, performance.now());
    using ticket = this.#verifiers.admit();
    const body = await readBody(request, this.#bodyLimit, ticket.reserve);
    const { board: id, entry, replay } = await ticket.verify(body, this.#terms, request.signal);
    const admission = await this.#settings.store.enter(id, entry, replay);
    const { outcome, position, best, holder, board } = admission;
    const answer = { rank: rankOf(admission), position, best, board };
    if (outcome === "duplicate") {
      throw new HttpError(409, "this game is on the board already", {}, { ...answer, holder });
    }
    return Response.json(answer, { status: answer.rank === null ? 200 : 201 });
  }
}
