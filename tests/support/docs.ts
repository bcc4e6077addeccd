import { join } from "node:path";
import { ROOT } from "./cli.ts";

export const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(join(ROOT, "docs"))].map(({ name }) => `docs/${name}`).filter((name) => name.endsWith(".md"))
    .sort(),
];

export function pageText(page) {
  return Deno.readTextFileSync(join(ROOT, page));
}

/** The code blocks of one language on a page, those in a list too. */
export function examples(page, language) {
  return [...pageText(page).matchAll(/^( *)```(\w*)\n(.*?)^\1```$/gms)].filter((match) => match[2] === language)
    .map(([, indent, , code]) => code.replace(new RegExp(`^${indent}`, "gm"), ""));
}
