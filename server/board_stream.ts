import type { Board } from "../core/scores/table.ts";
import { nextTurn } from "./turns.ts";

const BOARDS_AT_A_TIME = 50;

/** `{ version, boards }` as JSON, made as it is read, so that a large table holds up no other request. */
export function streamBoards(version: number, boards: readonly Board[]): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  let sent = 0;
  return new ReadableStream({
    async pull(stream): Promise<void> {
      if (sent > 0) await nextTurn();
      const start = sent > 0 ? "," : `{"version":${version},"boards":[`;
      const some = boards.slice(sent, sent += BOARDS_AT_A_TIME).map((board) => JSON.stringify(board));
      const isLast = sent >= boards.length;
      stream.enqueue(encoder.encode(start + some.join() + (isLast ? "]}" : "")));
      if (isLast) stream.close();
    },
  });
}
