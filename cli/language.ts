// `--lang`, for the commands that make a page.
import { quote } from "../core/text/wording.ts";
import type { Arguments } from "./arguments.ts";
import { CliError } from "./errors.ts";
import { readBundle } from "./installation.ts";

export const LANGUAGES: readonly string[] = ["en", "ar", "de", "es", "fr", "it", "ja", "pt", "ru", "zh"];

export const LANG_FLAG = { value: "TAG", about: `the page's language: ${LANGUAGES.join(", ")} (default: en)` };

export interface PageLanguage {
  readonly tag: string;
  /** It registers the language. English needs none. */
  readonly script?: string;
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag);
  } catch {
    return undefined;
  }
}

export async function languageOf(args: Arguments): Promise<PageLanguage> {
  const given = args.text("lang") ?? "en";
  const locale = localeOf(given);
  if (!locale || !LANGUAGES.includes(locale.language)) {
    throw new CliError(`--lang must be one of ${LANGUAGES.join(", ")}, or a tag such as pt-BR, but is ${quote(given)}`);
  }
  const { baseName: tag, language } = locale;
  return { tag, script: language === "en" ? undefined : await readBundle(`locales/${language}.js`) };
}
