import { type GameOptions, setupOf } from "../../core/game/game.ts";
import { readSetup } from "../../core/replay/read.ts";
import type { Replay } from "../../core/replay/replay.ts";
import { entryOfReplay, isName } from "../../core/scores/entries.ts";
import { checkBoard } from "../../core/scores/file.ts";
import { BOARD_FIELDS, type Category, categoryOf, isSameBoard, type ScoreEntry } from "../../core/scores/table.ts";
import { fire, type Host, textOf } from "../host.ts";
import { keepLocally, localScores } from "../local_scores.ts";
import type { Content } from "./content.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** How the last game's score fared. */
interface Standing {
  /** From 1; 0 outside the top ten. */
  readonly rank: number;
  readonly entries: readonly ScoreEntry[];
  /** The endpoint was unreachable, or refused it. */
  readonly isKeptHere: boolean;
}

const TIMEOUT_MILLISECONDS = 10_000;

async function ask(url: string | URL, request?: RequestInit): Promise<Record<string, unknown>> {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  const answer = await response.json().catch(() => ({}));
  // A game that is on the board already is refused, but the board comes with the refusal.
  if (!response.ok && !answer.board) throw new Error(answer.error ?? `the server answered ${response.status}`);
  return answer;
}

/** A bad `player` has been reported as an error already, and must not cost the score as well. */
function entryOf(replay: Replay, name: string): ScoreEntry {
  return entryOfReplay(replay, isName(name) ? name : "?", new Date().toISOString());
}

/** The top ten: the endpoint's where there is one and it answers, and otherwise this browser's. */
export class Scores extends Controller {
  /** The top ten of the board that the game on show belongs to. */
  entries: readonly ScoreEntry[] = [];
  /** `undefined` while the score is being saved, and for a game with cheats. */
  standing: Standing | undefined;
  readonly #content: Content;
  readonly #session: Session;
  #options: GameOptions | undefined;
  #board: Category | undefined;
  #endpoint = "";

  constructor(host: Host, content: Content, session: Session, settings: Settings) {
    super(host);
    this.#content = content;
    this.#session = session;
    session.listeners.push((_, show) => {
      if (show === session.match && show.done) this.#enter(session.match.toReplay(), settings.player);
    });
  }

  hostConnected(): void {
    this.listen(window, "storage", () => {
      if (this.#board && !this.#endpoint) this.#showEntries(this.#board, localScores(this.#board));
    });
  }

  hostUpdate(): void {
    const { options, loaded, error } = this.#content;
    const endpoint = textOf(this.host.scores);
    const { match } = this.#session;
    const isMidGame = this.#board && match?.done === false && match.state.tick > 0;
    if (!loaded || error || isMidGame || (options === this.#options && endpoint === this.#endpoint)) return;
    this.#options = options;
    this.#endpoint = endpoint;
    const board = this.#board = categoryOf(loaded.replay?.setup ?? setupOf(options));
    this.entries = localScores(board);
    // An endpoint that is down is reported when there is a score to lose, not before.
    if (endpoint) this.#fetchEntries(board).catch(() => {});
  }

  async #fetchEntries(board: Category): Promise<void> {
    const url = new URL(this.#endpoint, document.baseURI);
    for (const key of BOARD_FIELDS) url.searchParams.set(key, `${board[key]}`);
    const boards = ((await ask(url)).boards as unknown[]).map((value) => checkBoard(value, "board"));
    this.#showEntries(board, boards.find((other) => isSameBoard(board, other))?.entries ?? []);
  }

  #showEntries(board: Category, entries: readonly ScoreEntry[]): void {
    if (this.#board && isSameBoard(board, this.#board)) this.entries = entries;
    this.host.requestUpdate();
  }

  async #enter(replay: Replay, name: string): Promise<void> {
    const { match } = this.#session;
    const { cheated, outcome, score } = replay.result;
    this.standing = undefined;
    if (cheated || (outcome === "quit" && score === 0)) return;
    const board = categoryOf(readSetup({ ...replay }));
    const entry = entryOf(replay, name);
    const endpoint = textOf(this.host.scores);
    let entries = endpoint ? await this.#submit(endpoint, replay, entry.name) : undefined;
    const isKeptHere = Boolean(endpoint) && !entries;
    if (!entries) {
      keepLocally(board, entry);
      entries = localScores(board);
    }
    const rank = entries.findIndex(({ game }) => game === entry.game) + 1;
    if (match === this.#session.match) this.standing = { rank, entries, isKeptHere };
    this.#showEntries(board, entries);
  }

  async #submit(endpoint: string, replay: Replay, name: string): Promise<readonly ScoreEntry[] | undefined> {
    try {
      const headers = { "content-type": "application/json" };
      const answer = await ask(endpoint, { method: "POST", headers, body: JSON.stringify({ name, replay }) });
      return checkBoard(answer.board, "board").entries;
    } catch (error) {
      fire(this.host, "error", { message: `Cannot send the score to ${endpoint}: ${(error as Error).message}` });
    }
  }
}
