// The score file on disk. Readers need no lock, since a write replaces the file whole.
import { Buffer } from "node:buffer";
import { dirname } from "node:path";
import { formatScores, MAX_SCORES_BYTES, parseScores } from "../../core/scores/file.ts";
import { createScoreTable, type ScoreTable } from "../../core/scores/table.ts";
import { megabytes } from "../../core/text/wording.ts";
import type { TableStore } from "../../server/store.ts";
import type { Arguments, Flag } from "../arguments.ts";
import { CliError, onFile } from "../errors.ts";
import { exists, readBytes, realTarget, replaceFile, stampOf, STANDARD_INPUT } from "../files.ts";
import { harmless, inform } from "../terminal.ts";

export const FILE_FLAG: Flag = {
  value: "SCORES",
  about: "the score file (default: $BREAKOUT_SCORES, else highscores.json)",
};

/** How long a writer waits for the lock before it says that it does. */
const PATIENCE_MILLISECONDS = 1000;

/** A file of its own, since the score file's inode changes with each write. It stays: deleting it would race. */
async function openLock(path: string): Promise<Deno.FsFile> {
  if (exists(path) && !(await Deno.stat(path)).isFile) throw new CliError(`cannot write ${path}: it is not a file`);
  const lock = `${realTarget(path)}.lock`;
  await Deno.mkdir(dirname(lock), { recursive: true });
  try {
    return await Deno.open(lock, { create: true, write: true });
  } catch (error) {
    // In a shared folder another user may own it. Reading is enough to lock it.
    if (error instanceof Deno.errors.PermissionDenied && exists(lock)) return await Deno.open(lock);
    throw error;
  }
}

export class ScoreStore implements TableStore {
  /** A waiting lock ties up a thread, so this process takes its turns one by one. */
  #turn: Promise<unknown> = Promise.resolve();

  /** The table as it was last read or written, and the file's stamp then. */
  #known: { readonly stamp: string; readonly table: ScoreTable } | undefined;

  constructor(readonly path: string) {}

  static of(args: Arguments): ScoreStore {
    const path = args.text("file") ?? (Deno.env.get("BREAKOUT_SCORES") || "highscores.json");
    if (path === STANDARD_INPUT) throw new CliError("the score file must be a file, not standard input");
    return new ScoreStore(path);
  }

  /** A file that does not exist yet is an empty table. One that has not changed is not parsed again. */
  async read(): Promise<ScoreTable> {
    if (!exists(this.path)) return createScoreTable();
    const stamp = stampOf(this.path);
    if (stamp && stamp === this.#known?.stamp) return this.#known.table;
    const parsed = parseScores(await readBytes(this.path, MAX_SCORES_BYTES));
    if (parsed.ok) return (this.#known = { stamp, table: parsed.table }).table;
    throw new CliError(
      `cannot use ${this.path}: ${parsed.error}. It was left as it is: mend it, move it away to start afresh, or choose another with --file`,
    );
  }

  /** Reads, changes and writes the table while holding the lock. */
  update<Result extends { readonly table: ScoreTable }>(change: (table: ScoreTable) => Result): Promise<Result> {
    const done = this.#turn.then(() => this.#update(change));
    this.#turn = done.catch(() => {});
    return done;
  }

  async #update<Result extends { readonly table: ScoreTable }>(change: (table: ScoreTable) => Result): Promise<Result> {
    using lock = await onFile("write", this.path, () => openLock(this.path));
    const notice = setTimeout(
      () => inform(harmless(`Waiting for another program to let go of ${this.path}.lock…`)),
      PATIENCE_MILLISECONDS,
    );
    await onFile("lock", this.path, () => lock.lock(true)).finally(() => clearTimeout(notice));
    const before = await this.read();
    const result = change(before);
    if (result.table === before) return result;
    const text = formatScores(result.table);
    if (Buffer.byteLength(text) > MAX_SCORES_BYTES) {
      throw new CliError(
        `cannot write ${this.path}: it would be over ${megabytes(MAX_SCORES_BYTES)}; clear some boards`,
      );
    }
    // One name for every writer, so that those who were killed leave at most one stray file.
    await replaceFile(this.path, text, ".tmp");
    this.#known = { stamp: stampOf(this.path), table: result.table };
    return result;
  }
}
