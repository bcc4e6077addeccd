import { Buffer } from "node:buffer";
import { dirname, join, resolve } from "node:path";
import { causeOf, CliError, FINE, onFile } from "./errors.ts";
import { complain } from "./terminal.ts";

export const STANDARD_INPUT = "-";

const CHUNK_BYTES = 64 * 1024;
const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The first bytes of a file as text, or "" if it cannot be read. */
export function startOfFile(path: string): string {
  try {
    if (!isRegularFile(path)) return "";
    using file = Deno.openSync(path);
    const bytes = new Uint8Array(256);
    return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
  } catch {
    return "";
  }
}

export function exists(path: string): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch (error) {
    // Any other failure is for whoever opens it to report.
    return !(error instanceof Deno.errors.NotFound);
  }
}

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Not a folder, a device or a pipe. */
export function isRegularFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

/** Differs whenever the file has been written or replaced, and is "" while it is missing. */
export function stampOf(path: string): string {
  const stat = statOf(path);
  return stat ? [stat.ino, stat.size, stat.mtime?.getTime(), stat.ctime?.getTime()].join() : "";
}

/** Reads a file or standard input, but stops just past `limit`: that is enough for a reader to refuse it. */
export function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return onFile("read", path, () => {
    using file = path === STANDARD_INPUT ? undefined : Deno.openSync(path);
    const chunks: Uint8Array[] = [];
    for (let total = 0; total <= limit;) {
      const chunk = new Uint8Array(CHUNK_BYTES);
      const size = (file ?? Deno.stdin).readSync(chunk);
      if (size === null) break;
      chunks.push(chunk.subarray(0, size));
      total += size;
    }
    return new Uint8Array(Buffer.concat(chunks));
  });
}

export interface FileKind {
  /** For the message about a folder that holds none. */
  readonly plural: string;
  accepts(name: string): boolean;
  /** For a file in a folder whose name is accepted: whether its content shows that it is something else. */
  isStray?(path: string): boolean;
}

function walk(folder: string, kind: FileKind): string[] {
  return [...Deno.readDirSync(folder)]
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((one, other) => naturalOrder(one.name, other.name))
    .flatMap(({ name, isDirectory, isSymlink }) => {
      const path = join(folder, name);
      if (isDirectory) return walk(path, kind);
      // A link to a folder is not followed, since it could lead in a circle.
      return kind.accepts(name) && !(isSymlink && statOf(path)?.isDirectory) && !kind.isStray?.(path) ? [path] : [];
    });
}

/** The file itself, or those of its kind in a folder and its subfolders, in natural order. */
export function findFiles(path: string, kind: FileKind): Promise<string[]> {
  return onFile("open", path, () => {
    if (path === STANDARD_INPUT || !Deno.statSync(path).isDirectory) return [path];
    const found = walk(path, kind);
    if (found.length === 0) throw new CliError(`the folder ${path} holds no ${kind.plural}`);
    return found;
  });
}

/** Works through every file under some paths. One that fails is reported, and the others still have their turn. */
export class FileVisitor {
  /** That of the worst failure. */
  exitCode: number = FINE;

  constructor(
    readonly kind: FileKind,
    readonly onFailure: (path: string, error: CliError) => void = (_, error) => complain(error.message),
  ) {}

  async visit(paths: readonly string[], work: (path: string) => Promise<void>): Promise<void> {
    for (const path of paths) {
      const files = await findFiles(path, this.kind).catch((error) => this.#fail(path, error));
      for (const file of files ?? []) await work(file).catch((error) => this.#fail(file, error));
    }
  }

  #fail(path: string, error: unknown): undefined {
    const failure = error instanceof CliError ? error : new CliError(`${path}: ${causeOf(error)}`);
    this.exitCode = Math.max(this.exitCode, failure.exitCode);
    this.onFailure(path, failure);
  }
}

/** Where a write to `path` should go: through a link, not over it. */
export function realTarget(path: string): string {
  if (exists(path)) return Deno.realPathSync(path);
  try {
    // A link may be made before the file that it leads to.
    return realTarget(resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path)));
  } catch {
    return path;
  }
}

/** Writes a temporary file, syncs it and renames it, so that `path` is always either the old file or the new. */
export function replaceFile(path: string, content: string | Uint8Array, suffix = `.${Deno.pid}.tmp`): Promise<void> {
  return onFile("write", path, async () => {
    const old = exists(path) ? await Deno.stat(path) : undefined;
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile) return await Deno.writeFile(path, bytes);
    const target = realTarget(path);
    const temporary = target + suffix;
    await Deno.mkdir(dirname(target), { recursive: true });
    try {
      if (exists(temporary)) await Deno.remove(temporary);
      await Deno.writeFile(temporary, bytes, { createNew: true, mode: old?.mode ?? undefined });
      await sync(temporary, { write: true });
      await Deno.rename(temporary, target);
    } catch (error) {
      await Deno.remove(temporary).catch(() => {});
      throw error;
    }
    // This makes the rename itself last. Windows cannot open a folder, and has no need to.
    await sync(dirname(target), { read: true }).catch(() => {});
  });
}

async function sync(path: string, options: Deno.OpenOptions): Promise<void> {
  using file = await Deno.open(path, options);
  await file.sync();
}
