// Fetches and reads what the attributes point at. Every failure is a `DataError` that a page owner can act on.
import { DataError, orThrow } from "../core/data.ts";
import { type Level, MAX_FILE_BYTES } from "../core/levels/level.ts";
import { parseLevels, stopsPlay } from "../core/levels/parse.ts";
import { type OpenReplay, openReplay } from "../core/replay/read.ts";
import { MAX_REPLAY_BYTES } from "../core/replay/replay.ts";

export type NamedSource = readonly [name: string, content: string | Uint8Array];

const MOST_FAULTS_SHOWN = 5;

/** Stops just past `limit`, which is enough for the reader to refuse the file. */
async function download(url: string, limit: number, signal: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size <= limit;) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) break;
      chunks.push(chunk);
      size += chunk.length;
    }
    reader?.cancel();
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw new DataError(`Cannot load ${url}: ${(error as Error).message}`);
  }
}

export function fetchLevelFiles(urls: readonly string[], signal: AbortSignal): Promise<NamedSource[]> {
  return Promise.all(
    urls.map(async (url) =>
      [url.split("?")[0].split("/").at(-1)!, await download(url, MAX_FILE_BYTES, signal)] as const
    ),
  );
}

export function readLevelSet(sources: readonly NamedSource[]): Level[] {
  const files = sources.map(([name, content]) => ({ name, ...parseLevels(content) }));
  const levels = files.flatMap((file) => file.levels);
  const faults: string[] = [];
  for (const { name, diagnostics } of files) {
    for (const diagnostic of diagnostics) {
      const text = `${name}:${diagnostic.line}:${diagnostic.column}: ${diagnostic.message}\nhint: ${diagnostic.hint}`;
      if (stopsPlay(diagnostic, levels)) faults.push(text);
      else console.warn(text);
    }
  }
  if (faults.length > 0) throw new DataError(faults.slice(0, MOST_FAULTS_SHOWN).join("\n\n"));
  return levels;
}

export async function fetchReplay(url: string, signal: AbortSignal): Promise<OpenReplay> {
  const bytes = await download(url, MAX_REPLAY_BYTES, signal);
  return orThrow(() => openReplay(bytes), (cause) => new DataError(`${url}: ${cause}`));
}
