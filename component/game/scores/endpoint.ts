// Talking to a score server.
import type { Fields } from "../../../core/data/checks.ts";
import { checkBoard } from "../../../core/scores/board.ts";
import { BOARD_FIELDS, type Category, isSameBoard, type ScoreEntry } from "../../../core/scores/table.ts";

/** Long, since a slow server is still a server: giving up early would only have it do the work twice. */
const TIMEOUT_MILLISECONDS = 60_000;
/** The statuses with which a server turns a game down for good. After any other, it is worth sending again. */
const FINAL_REFUSALS = [400, 409, 413, 422];

export type Reply =
  | { readonly fate: "entered"; readonly entries: readonly ScoreEntry[] }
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

/** Rejects with the cause. */
export async function fetchTopTen(endpoint: string, board: Category): Promise<readonly ScoreEntry[]> {
  const url = new URL(endpoint);
  for (const key of BOARD_FIELDS) url.searchParams.set(key, `${board[key]}`);
  const { status, answer } = await ask(url);
  if (!Array.isArray(answer.boards)) throw new Error(reasonOf(status, answer));
  return answer.boards.map((value) => checkBoard(value, "board")).find((other) => isSameBoard(board, other))?.entries ??
    [];
}

export async function postGame(endpoint: string, name: string, replay: unknown): Promise<Reply> {
  try {
    const headers = { "content-type": "application/json" };
    const { status, answer } = await ask(endpoint, { method: "POST", headers, body: JSON.stringify({ name, replay }) });
    // A game that is on the board already is refused, but the board comes with the refusal.
    if (answer.board) return { fate: "entered", entries: checkBoard(answer.board, "board").entries };
    const fate = FINAL_REFUSALS.includes(status) ? "refused" : status < 500 && answer.error ? "turned-away" : "waiting";
    return { fate, reason: reasonOf(status, answer) };
  } catch (error) {
    return { fate: "waiting", reason: (error as Error).message };
  }
}
