import { DataError } from "../core/data/errors.ts";

/** A request that is refused, with the reason to tell its sender. */
export class HttpError extends Error {
  override name = "HttpError";

  constructor(
    readonly status: number,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
    readonly details: object = {},
  ) {
    super(message);
  }
}

export function respond(type: string, body: BodyInit): Response {
  return new Response(body, { headers: { "content-type": type } });
}

/** Stops reading as soon as the body passes `limit`, whatever length it declared. `reserve` hears of each piece. */
export async function readBody(
  request: Request,
  limit: number,
  reserve?: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const tooLarge = new HttpError(413, `the request is over ${limit} bytes`);
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for await (const chunk of request.body ?? []) {
      if ((size += chunk.length) > limit) throw tooLarge;
      reserve?.(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    // A sender who hangs up is no fault of the server's, and must not fill its log.
    throw error instanceof HttpError ? error : new HttpError(400, "the request was cut short");
  }
  // One copy, into a buffer of its own that a thread can take over. A Blob would make two.
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes.buffer;
}

/** The response to a request that failed. `log` hears of what is no fault of the sender's. */
export function refusalOf(error: unknown, log?: (error: unknown) => void): Response {
  if (error instanceof HttpError) {
    return Response.json({ error: error.message, ...error.details }, { status: error.status, headers: error.headers });
  }
  if (error instanceof DataError) return Response.json({ error: error.message }, { status: 400 });
  // The cause may name a path, which is the owner's business and not the visitor's.
  log?.(error);
  return Response.json({ error: "the server could not do that; its log says why" }, { status: 500 });
}

export function tryAgain(cause: string): HttpError {
  return new HttpError(503, `${cause}: try again in a moment`, { "retry-after": "2" });
}

export function senderLeft(): HttpError {
  return new HttpError(499, "the sender has left");
}

/** Throws an `HttpError` for a request that is not to read. */
export function expectReading({ method }: Request, allow = "GET, HEAD"): void {
  if (method !== "GET" && method !== "HEAD") throw new HttpError(405, `${method} is not allowed here`, { allow });
}

export function acceptsGzip({ headers }: Request): boolean {
  return /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(headers.get("accept-encoding") ?? "");
}
