// `/scores`: it believes nothing but what it has run again itself.
import { setImmediate } from "node:timers/promises";
import { asFields } from "../core/data/checks.ts";
import { readJson } from "../core/data/documents.ts";
import { orThrow } from "../core/data/errors.ts";
import { toTicks } from "../core/engine/field.ts";
import type { Setup } from "../core/engine/world.ts";
import { gameplayText } from "../core/levels/identity.ts";
import type { Level } from "../core/levels/level.ts";
import { packLevel } from "../core/levels/packed.ts";
import { describeDivergence } from "../core/replay/explain.ts";
import { type OpenReplay, openReplay } from "../core/replay/read.ts";
import { Rerun } from "../core/replay/rerun.ts";
import { judge } from "../core/replay/verify.ts";
import { LATEST_RULES } from "../core/rules/lookup.ts";
import { checkName, entryOfReplay } from "../core/scores/entries.ts";
import { BOARD_FIELDS, boardOfSetup, placeEntry, topScores } from "../core/scores/table.ts";
import { HttpError, readBody } from "./http.ts";
import { RateLimit } from "./rate_limit.ts";
import type { TableStore } from "./store.ts";

const MOST_HOURS = 6;
/** Enough for the inputs and checkpoints of the longest game. The size of the served levels comes on top. */
const MOST_BODY_BYTES = 4 * 1024 * 1024;
const BURST = 60;
/** A millisecond or so of work, after which other requests get their turn. */
const TICKS_AT_A_TIME = 5000;

export class ScoreEndpoint {
  readonly #rate = new RateLimit(BURST);
  #levels: readonly Level[] = [];
  #bodyLimit = MOST_BODY_BYTES;

  constructor(readonly store: TableStore) {}

  /** The level set whose campaign games it takes. */
  set levels(levels: readonly Level[]) {
    this.#levels = levels;
    this.#bodyLimit = MOST_BODY_BYTES + 2 * JSON.stringify(levels.map(packLevel)).length;
  }

  async list(query: URLSearchParams): Promise<Response> {
    const table = await this.store.read();
    const boards = table.boards.filter((board) =>
      BOARD_FIELDS.every((key) => !query.has(key) || query.get(key) === String(board[key]))
    );
    return Response.json({ ...table, boards });
  }

  async submit(request: Request, address: string): Promise<Response> {
    this.#rate.take(address, performance.now());
    const bytes = await readBody(request, this.#bodyLimit);
    const json = orThrow(
      () => readJson(bytes, "a submission", Infinity),
      (cause) => new HttpError(400, cause.replace(/^the file/, "the body")),
    );
    const body = asFields(json, "the body");
    const name = checkName(body.name);
    const run = openReplay(asFields(body.replay, "replay"));
    if (run.inputs.length > toTicks(MOST_HOURS * 3600)) {
      throw new HttpError(413, `the game is longer than ${MOST_HOURS} hours`);
    }
    const board = boardOfSetup(this.#ownSetup(run.setup));
    const date = new Date().toISOString();
    const entry = orThrow(() => entryOfReplay(run.replay, name, date), (cause) => new HttpError(422, cause));
    await verify(run);

    const { table, rank, duplicate } = await this.store.update((table) => placeEntry(table, board, entry));
    const answer = { rank, board: { ...board, entries: topScores(table, board) } };
    if (duplicate) return Response.json({ error: "this game is on the board already", ...answer }, { status: 409 });
    return Response.json(answer, { status: rank === null ? 200 : 201 });
  }

  /** Compares the levels themselves, as a hash could be forged, and swaps in ours, so that the title is ours too. */
  #ownSetup(setup: Setup): Setup {
    const levels = this.#levels;
    if (setup.rules.version !== LATEST_RULES) {
      throw new HttpError(422, `this server plays rules version ${LATEST_RULES}`);
    }
    if (setup.levels.length === 0) return setup;
    const isOurs = setup.levels.length === levels.length &&
      levels.every((level, index) => gameplayText(level) === gameplayText(setup.levels[index]));
    if (!isOurs) throw new HttpError(422, "the game was played on other levels than this server's");
    return { ...setup, levels };
  }
}

async function verify({ replay, setup, inputs }: OpenReplay): Promise<void> {
  const rerun = new Rerun(setup, inputs);
  while (!rerun.runTo(rerun.world.tick + TICKS_AT_A_TIME).done) await setImmediate();
  const verdict = judge(replay, rerun.finish());
  if (verdict.divergence) {
    throw new HttpError(422, `the replay does not verify: it ${describeDivergence(verdict.divergence)}`);
  }
}
