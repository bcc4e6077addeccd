// Talking to a score server.
import type { Fields } from "../../../core/data/checks.ts";
import { checkBoard } from "../../../core/scores/board.ts";
import { checkEntry } from "../../../core/scores/entries.ts";
import { BOARD_FIELDS, type Category, isSameBoard, type ScoreEntry } from "../../../core/scores/table.ts";

/** Long, since a slow server is still a server: giving up early would only have it do the work twice. */
const TIMEOUT_MILLISECONDS = 60_000;
/** The statuses with which a server turns a game down for good. After any other, it is worth sending again. */
const FINAL_REFUSALS = [400, 409, 413, 422];

/** An entry, with the address of its replay where the server keeps one. */
export interface ListedEntry extends ScoreEntry {
  readonly replayUrl?: string;
}

/** Where a player stands on a server's board, and with what score, which may be of an earlier game. */
export interface Position {
  readonly position: number;
  readonly best: number;
}

export type Reply =
  | { readonly fate: "entered"; readonly entries: readonly ListedEntry[]; readonly place?: Position }
  /** `turned-away` is a no that may not last, as from a server that does not allow this site yet. */
  | { readonly fate: "refused" | "turned-away" | "waiting"; readonly reason: string };

export function isFinal({ fate }: Reply): boolean {
  return fate === "entered" || fate === "refused";
}

async function ask(url: string | URL, request?: RequestInit): Promise<{ status: number; answer: Fields }> {
  const response = await fetch(url, {
    ...request,
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  });
  return { status: response.status, answer: await response.json().catch(() => null) ?? {} };
}

function reasonOf(status: number, { error }: Fields): string {
  if (typeof error === "string") return error.slice(0, 300);
  return `the server answered ${status}${status < 300 ? ", but not as a score server does" : ""}`;
}

/** Throws a `DataError`. */
function readBoard(value: unknown, endpoint: string): Category & { readonly entries: readonly ListedEntry[] } {
  const board = checkBoard(value, "board");
  const entries = (value as { entries: Fields[] }).entries.map((fields): ListedEntry => {
    const url = new URL(endpoint);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/${encodeURIComponent(String(fields.id))}/replay`;
    return { ...checkEntry(fields), ...fields.hasReplay === true && { replayUrl: url.href } };
  });
  return { ...board, entries: entries.sort((one, other) => other.score - one.score) };
}

/** Rejects with the cause. */
export async function fetchTopTen(endpoint: string, board: Category): Promise<readonly ListedEntry[]> {
  const url = new URL(endpoint);
  for (const key of BOARD_FIELDS) url.searchParams.set(key, `${board[key]}`);
  const { status, answer } = await ask(url);
  if (!Array.isArray(answer.boards)) throw new Error(reasonOf(status, answer));
  return answer.boards.map((value) => readBoard(value, endpoint)).find((other) => isSameBoard(board, other))?.entries ??
    [];
}

export async function postGame(endpoint: string, name: string, replay: unknown): Promise<Reply> {
  try {
    const headers = { "content-type": "application/json" };
    const { status, answer } = await ask(endpoint, { method: "POST", headers, body: JSON.stringify({ name, replay }) });
    // A game that was sent before is refused, but the board comes with the refusal.
    const { board, position, best, holder = name } = answer;
    const place = typeof position === "number" && typeof best === "number" ? { position, best } : undefined;
    if (board && holder === name) return { fate: "entered", entries: readBoard(board, endpoint).entries, place };
    const fate = FINAL_REFUSALS.includes(status) ? "refused" : status < 500 && answer.error ? "turned-away" : "waiting";
    return { fate, reason: reasonOf(status, answer) };
  } catch (error) {
    return { fate: "waiting", reason: (error as Error).message };
  }
}
