import { HttpError } from "./http.ts";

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
