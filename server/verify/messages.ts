// What the verifiers and the thread that answers requests say to each other. Bytes go as a bare buffer:
// Deno searches each message for ports, and would visit a typed array's every element.
import type { BoardId, ScoreEntry } from "../../core/scores/table.ts";
import type { Terms } from "./submission.ts";

export interface Order {
  readonly body: ArrayBuffer;
  /** Only when they have changed. */
  readonly terms?: Terms;
  readonly mostMilliseconds: number;
  /** Its one number becomes 1 when nobody waits for the verdict any more. */
  readonly abandoned: Int32Array;
}

export interface Verified<Bytes = Uint8Array> {
  readonly board: BoardId;
  readonly entry: ScoreEntry;
  /** Gzipped. */
  readonly replay: Bytes;
}

export type Verdict = Verified<ArrayBuffer> | { readonly status: number; readonly refusal: string };
