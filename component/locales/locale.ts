import { type Language, REGISTRY } from "./registry.ts";

export interface Locale {
  /** As the page gave it, such as `pt-BR`: it picks the plurals and how numbers are written. */
  readonly tag: string;
  /** Its texts, if the page has loaded them. */
  readonly language?: Language;
}

export const ENGLISH_LOCALE: Locale = { tag: "en" };

export function localeFor(lang: string): Locale {
  try {
    const { language, baseName } = new Intl.Locale(lang.trim().replaceAll("_", "-"));
    return { tag: baseName, language: REGISTRY.languages.get(language) };
  } catch {
    return ENGLISH_LOCALE;
  }
}
