import type { Server } from "node:http";
import { nextTurn } from "../../server/turns.ts";

const MOST_MILLISECONDS = 25_000;
const POLL_MILLISECONDS = 50;

/** Resolves at the first SIGTERM or Ctrl+C. Later ones change nothing, since a launcher passes its own on. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of Deno.build.os === "windows" ? ["SIGINT"] as const : ["SIGINT", "SIGTERM"] as const) {
      Deno.addSignalListener(signal, resolve);
    }
  });
}

/** Gives a function that takes no more connections, and waits until the requests under way have been answered. */
export function drainerOf(server: Server): () => Promise<void> {
  let open = 0;
  let isDraining = false;
  server.prependListener("request", (_, outgoing) => {
    open++;
    if (isDraining) outgoing.setHeader("connection", "close");
    outgoing.once("close", () => open--);
  });
  return async () => {
    isDraining = true;
    server.close();
    for (const deadline = Date.now() + MOST_MILLISECONDS; open > 0 && Date.now() < deadline;) {
      await nextTurn(POLL_MILLISECONDS);
    }
    server.closeAllConnections();
  };
}
