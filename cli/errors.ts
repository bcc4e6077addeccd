export const FINE = 0;
/** Findings: a faulty level, or a replay that is malformed or diverges. */
export const FINDINGS = 1;
/** Wrong usage, or a file that cannot be opened or used. */
export const UNUSABLE = 2;

/** A failure with a message for the user. */
export class CliError extends Error {
  override name = "CliError";

  constructor(message: string, readonly exitCode: number = UNUSABLE) {
    super(message);
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EROFS: "the file system is read-only",
};

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES[(error as { code?: string }).code ?? ""] ?? error.message.replace(/ \(os error \d+\).*/s, "");
}

/** Runs a file operation, and words its failure as "cannot ACTION PATH: cause". */
export async function onFile<T>(action: string, path: string, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    throw error instanceof CliError ? error : new CliError(`cannot ${action} ${path}: ${causeOf(error)}`);
  }
}
