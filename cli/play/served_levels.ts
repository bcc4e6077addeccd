// The level files that `play` serves, kept up to date as they are saved.
import { basename } from "node:path";
import { causeOf } from "../errors.ts";
import { findFiles } from "../files.ts";
import { LEVEL_FILES, type LoadedFile, loadLevelFiles } from "../level_files.ts";

/** Polling sees every way of saving: in place, by rename, and on network and container mounts. */
const POLL_MILLISECONDS = 200;

export class ServedLevels {
  files: readonly LoadedFile[] = [];
  /** Why the files could not be read at the last try. */
  failure: string | undefined;
  #stamp = "";
  /** Goes into the URLs, so that a page sees that they changed. */
  #edition = Date.now();

  constructor(readonly paths: readonly string[]) {}

  get urls(): string[] {
    const names = this.failure ? ["missing"] : this.files.map(({ path }) => basename(path));
    return names.map((name, index) => `levels/${index}/${encodeURIComponent(name)}?edition=${this.#edition}`);
  }

  async load(): Promise<void> {
    this.#stamp = await this.#readStamp();
    this.files = await loadLevelFiles(this.paths);
  }

  /** Calls back after each save, once the files have stopped changing. */
  async watch(onChange: () => void): Promise<never> {
    for (let last = this.#stamp;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      const stamp = await this.#readStamp();
      if (stamp === last && stamp !== this.#stamp) {
        this.failure = await this.load().then(() => undefined, causeOf);
        this.#edition++;
        onChange();
      }
      last = stamp;
    }
  }

  async #readStamp(): Promise<string> {
    try {
      const files = (await Promise.all(this.paths.map((path) => findFiles(path, LEVEL_FILES)))).flat();
      return files.map((path) => {
        const { mtime, size } = Deno.statSync(path);
        return `${path} ${mtime?.getTime()} ${size}`;
      }).join("\n");
    } catch (error) {
      return causeOf(error);
    }
  }
}
