// A handler of requests behind node:http. Unlike `Deno.serve`, that notices when the sender of a large body hangs up.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";

export type Handler = (request: Request, address: string) => Promise<Response>;

/** It is read only as far as the handler asks, and giving up on it leaves the connection open for the refusal. */
function bodyOf(incoming: IncomingMessage): ReadableStream<Uint8Array> {
  const chunks = incoming[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  }, { highWaterMark: 0 });
}

function requestOf(incoming: IncomingMessage, signal: AbortSignal): Request {
  const { method = "GET", url = "/", headersDistinct } = incoming;
  const headers = Object.entries(headersDistinct).map(([name, values]) =>
    [name, values!.join(", ")] as [string, string]
  );
  const body = method === "GET" || method === "HEAD" ? null : bodyOf(incoming);
  // The name that the sender used is in the `host` header, where the handler checks it.
  return new Request(`http://localhost${url}`, { method, headers, body, signal, duplex: "half" } as RequestInit);
}

async function send({ status, headers, body }: Response, outgoing: ServerResponse, left: AbortSignal): Promise<void> {
  outgoing.writeHead(status, Object.fromEntries(headers));
  const write = (chunk: Uint8Array): Promise<void> => new Promise((resolve) => outgoing.write(chunk, () => resolve()));
  await body?.pipeTo(new WritableStream({ write }), { signal: left });
  outgoing.end();
}

export function listenerOf(handle: Handler): (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void> {
  return async (incoming, outgoing) => {
    const left = new AbortController();
    outgoing.on("close", () => outgoing.writableEnded || left.abort());
    try {
      const response = await handle(requestOf(incoming, left.signal), incoming.socket.remoteAddress ?? "");
      // What is left of a body that was refused must not be taken for the next request.
      if (!incoming.complete) response.headers.set("connection", "close");
      await send(response, outgoing, left.signal);
    } catch {
      // The sender has gone, or asked in a way that no `Request` can hold.
      outgoing.destroy();
    }
  };
}

export function nodeServerOf(handle: Handler): Server {
  // A sender who trickles a body in holds room in the queue.
  return createServer({ requestTimeout: 60_000 }, listenerOf(handle));
}

/** Gives the port. Rejects with an error that has a `code`. */
export function listenOn(server: Server, host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, host, () => resolve((server.address() as { port: number }).port));
  });
}
