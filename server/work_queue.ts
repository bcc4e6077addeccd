import { HttpError } from "./http.ts";
import { nextTurn } from "./next_turn.ts";

/** After this long, other requests get their turn. */
const SLICE_MILLISECONDS = 4;

export interface QueueLimits {
  readonly jobs: number;
  /** Of all the jobs that wait or run, together. */
  readonly bytes: number;
  /** Of work for one job. */
  readonly milliseconds: number;
}

/** Work that yields wherever it may be interrupted. */
export type Job<Result> = Generator<void, Result>;

export interface Ticket extends Disposable {
  /** Counts memory that the job will hold while it waits. Throws an `HttpError` if there is no room. */
  reserve(bytes: number): void;
}

function busy(): HttpError {
  return new HttpError(503, "the server is busy: try again in a moment", { "retry-after": "2" });
}

/** Runs jobs one at a time and in short slices, so that no number of them keeps other requests waiting. */
export class WorkQueue {
  readonly #limits: QueueLimits;
  #turn: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #bytes = 0;

  constructor(limits: QueueLimits) {
    this.#limits = limits;
  }

  /** Room for one request's body, until the ticket is disposed of. One that is alone always fits. */
  admit(): Ticket {
    let own = 0;
    return {
      reserve: (bytes): void => {
        if (this.#bytes > own && this.#bytes + bytes > this.#limits.bytes) throw busy();
        own += bytes;
        this.#bytes += bytes;
      },
      [Symbol.dispose]: () => void (this.#bytes -= own),
    };
  }

  /** It stops as soon as `signal` says that nobody waits for the result. */
  async run<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
    if (this.#jobs >= this.#limits.jobs) throw busy();
    this.#jobs++;
    const done = this.#turn.then(() => this.#work(job, signal));
    this.#turn = done.catch(() => {});
    try {
      return await done;
    } finally {
      this.#jobs--;
    }
  }

  async #work<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
    for (let spent = 0; spent < this.#limits.milliseconds;) {
      await nextTurn();
      if (signal.aborted) throw new HttpError(499, "the sender has left");
      const start = performance.now();
      do {
        const { done, value } = job.next();
        if (done) return value;
      } while (performance.now() - start < SLICE_MILLISECONDS);
      spent += performance.now() - start;
    }
    throw new HttpError(413, `the game takes more than ${this.#limits.milliseconds / 1000} s to verify`);
  }
}
