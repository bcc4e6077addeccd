import { HttpError, respond } from "../../server/http.ts";
import type { Edition } from "./served_levels.ts";

/** The pages that follow the level files. */
export class OpenPages {
  /** Resolves when the first has connected. */
  readonly first: PromiseWithResolvers<void> = Promise.withResolvers();
  readonly #edition: () => Edition;
  readonly #listeners = new Set<(edition: Edition) => void>();

  constructor(edition: () => Edition) {
    this.#edition = edition;
  }

  announce(): void {
    for (const tell of this.#listeners) tell(this.#edition());
  }

  /** `/live`: each edition as JSON. */
  overWebSocket(request: Request): Response {
    if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") throw new HttpError(426, "this is a WebSocket");
    const { socket, response } = Deno.upgradeWebSocket(request);
    const tell = (edition: Edition): void =>
      void (socket.readyState === socket.OPEN && socket.send(JSON.stringify(edition)));
    socket.onopen = () => this.#add(tell);
    socket.onclose = () => this.#listeners.delete(tell);
    return response;
  }

  /** `/events`: each edition's URLs, as server-sent events. */
  overEventStream(): Response {
    let tell: (edition: Edition) => void;
    const stream = new ReadableStream<Uint8Array>({
      start: (page) =>
        this.#add(tell = ({ urls }) => page.enqueue(new TextEncoder().encode(`data: ${urls.join(" ")}\n\n`))),
      cancel: () => void this.#listeners.delete(tell),
    });
    return respond("text/event-stream", stream);
  }

  #add(tell: (edition: Edition) => void): void {
    this.#listeners.add(tell);
    this.first.resolve();
    tell(this.#edition());
  }
}
