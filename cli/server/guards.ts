// Who may talk to the server, and how often.
import { isIP } from "node:net";
import { HttpError } from "./http.ts";

export interface Audience {
  /** The address or name that the server listens on. */
  readonly host: string;
  /** Other sites whose pages may use it. */
  readonly origins: readonly string[];
}

const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

/** A foreign name that resolves to this machine is how a web page would reach a local server (DNS rebinding). */
function isOwnName(header: string, { host, origins }: Audience): boolean {
  const name = URL.parse(`http://${header}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  const names = [...LOOPBACK, host.toLowerCase(), ...origins.map((origin) => new URL(origin).hostname)];
  return names.includes(name) || (!LOOPBACK.includes(host) && isIP(name) !== 0);
}

/** Returns the origin to name in CORS headers, if the request came from another allowed site. */
export function admit(request: Request, audience: Audience): string | undefined {
  const host = request.headers.get("host") ?? new URL(request.url).host;
  if (!isOwnName(host, audience)) {
    throw new HttpError(403, "this server does not answer to that host name; see --origin");
  }
  const origin = request.headers.get("origin");
  if (origin === null || origin === `http://${host}`) return;
  if (!audience.origins.includes(origin)) {
    throw new HttpError(403, "pages of that origin may not use this server; see --origin");
  }
  return origin;
}

/** Lets each address make a burst of requests, and then one a second. */
export class RateLimit {
  /** For each address, the time at which it has its whole burst again. */
  readonly #restedAt = new Map<string, number>();

  constructor(readonly burst: number) {}

  take(address: string, now: number): void {
    for (const [other, restedAt] of this.#restedAt) if (restedAt <= now) this.#restedAt.delete(other);
    const restedAt = (this.#restedAt.get(address) ?? now) + 1000;
    if (restedAt - now > this.burst * 1000) {
      throw new HttpError(429, "too many games: wait a moment", { "retry-after": "1" });
    }
    this.#restedAt.set(address, restedAt);
  }
}
