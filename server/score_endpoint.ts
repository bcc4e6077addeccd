// `/scores`: it believes nothing but what it has run again itself.
import type { Rules } from "../core/engine/world.ts";
import { withinFormat } from "../core/levels/fallback.ts";
import type { Level } from "../core/levels/level.ts";
import { packLevel } from "../core/levels/packed.ts";
import { RULES_VERSIONS } from "../core/rules/versions.ts";
import { BOARD_FIELDS, placeEntry, topScores } from "../core/scores/table.ts";
import { streamBoards } from "./board_stream.ts";
import { readBody, respond } from "./http.ts";
import { RateLimit } from "./rate_limit.ts";
import type { TableStore } from "./store.ts";
import { checkSubmission } from "./submission.ts";
import { type QueueLimits, WorkQueue } from "./work_queue.ts";

/** Enough for the inputs and checkpoints of the longest game. The size of the served levels comes on top. */
const MOST_BODY_BYTES = 4 * 1024 * 1024;
const BURST = 60;
const QUEUE: QueueLimits = { jobs: 64, bytes: 12 * 1024 * 1024, milliseconds: 10_000 };

export class ScoreEndpoint {
  readonly #store: TableStore;
  readonly #rate = new RateLimit(BURST);
  readonly #queue = new WorkQueue(QUEUE);
  /** By rules version. */
  #levels = new Map<number, readonly Level[]>();
  #bodyLimit = MOST_BODY_BYTES;

  constructor(store: TableStore) {
    this.#store = store;
  }

  /** Sets the levels whose campaign games it takes, for each version of the rules. */
  accept(levelsFor: (rules: Rules) => readonly Level[]): void {
    this.#levels = new Map(
      RULES_VERSIONS.map((rules) => [
        rules.version,
        levelsFor(rules).map((level) => withinFormat(level, rules.levelFormat)),
      ]),
    );
    const sizes = [...this.#levels.values()].map((levels) => JSON.stringify(levels.map(packLevel)).length);
    this.#bodyLimit = MOST_BODY_BYTES + 2 * Math.max(...sizes);
  }

  async list(query: URLSearchParams): Promise<Response> {
    const { version, boards } = await this.#store.read();
    const wanted = BOARD_FIELDS.filter((key) => query.has(key)).map((key) => [key, query.get(key)] as const);
    const matching = boards.filter((board) => wanted.every(([key, value]) => value === String(board[key])));
    return respond("application/json", streamBoards(version, matching));
  }

  async submit(request: Request, address: string): Promise<Response> {
    this.#rate.take(address, performance.now());
    using ticket = this.#queue.admit();
    const bytes = await readBody(request, this.#bodyLimit, ticket.reserve);
    const { board, entry } = await this.#queue.run(checkSubmission(bytes, this.#levels), request.signal);
    const { table, rank, duplicate } = await this.#store.update((table) => placeEntry(table, board, entry));
    const answer = { rank, board: { ...board, entries: topScores(table, board) } };
    if (duplicate) return Response.json({ error: "this game is on the board already", ...answer }, { status: 409 });
    return Response.json(answer, { status: rank === null ? 200 : 201 });
  }
}
