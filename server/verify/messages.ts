// What the verifiers and the thread that answers requests say to each other.
import type { BoardId, ScoreEntry } from "../../core/scores/table.ts";
import type { Terms } from "./submission.ts";

export interface Order {
  readonly bytes: Uint8Array;
  /** Only when they have changed. */
  readonly terms?: Terms;
  readonly mostMilliseconds: number;
  /** Its one number becomes 1 when nobody waits for the verdict any more. */
  readonly abandoned: Int32Array;
}

export interface Verified {
  readonly board: BoardId;
  readonly entry: ScoreEntry;
  /** Gzipped. */
  readonly replay: Uint8Array;
}

export type Verdict = Verified | { readonly status: number; readonly refusal: string };
