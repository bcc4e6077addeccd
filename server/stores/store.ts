// What the service asks of a place that keeps scores.
import { type Board, BOARD_SIZE, type BoardId, type Category, type ScoreEntry } from "../../core/scores/table.ts";

export interface StoredEntry extends ScoreEntry {
  /** It never passes to another entry. */
  readonly id: string;
  readonly hasReplay: boolean;
}

export interface StoredBoard extends Board {
  readonly entries: readonly StoredEntry[];
}

/** What became of a game. */
export interface Admission {
  /** `surpassed` is for a game that is no better than its player's best, and `missed` for one that found no room. */
  readonly outcome: "entered" | "duplicate" | "surpassed" | "missed";
  /** From 1: that of the game, or for `surpassed` of the player's best. `null` where the store cannot know it. */
  readonly position: number | null;
  /** The score at that position. */
  readonly best: number;
  /** For `duplicate`: the name that the game was entered under. */
  readonly holder?: string;
  readonly board: StoredBoard;
}

/** Made by `openStore`. Only `close` is for its owner to call. */
export interface ScoreStore {
  /** @internal Where it is, with no password. */
  readonly name: string;
  /** @internal The top ten of each board that fits. */
  boards(filter?: Partial<Category>): Promise<StoredBoard[]>;
  /** @internal It resolves once the game is safe. `replay` is gzipped. */
  enter(board: BoardId, entry: ScoreEntry, replay?: Uint8Array): Promise<Admission>;
  /** @internal Gzipped. */
  replayOf(id: string): Promise<Uint8Array | undefined>;
  /** @internal Rejects if it cannot be read. */
  check(): Promise<void>;
  /** Lets go of its connections. */
  close(): Promise<void>;
}

/** Its message is for the owner. `isPassing` says that the same may work in a moment. */
export class StoreError extends Error {
  override name = "StoreError";

  constructor(message: string, readonly isPassing = false) {
    super(message);
  }
}

/** The place in the top ten of a game that is on its board. */
export function rankOf({ outcome, position }: Admission): number | null {
  return outcome !== "surpassed" && position !== null && position <= BOARD_SIZE ? position : null;
}
