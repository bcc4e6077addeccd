import { relative } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));

/** From the project's root, with forward slashes. */
export function projectPath(path: string): string {
  return relative(PROJECT, path).replaceAll("\\", "/");
}
