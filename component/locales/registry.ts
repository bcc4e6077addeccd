// The languages that a page has loaded. Each comes as a file of its own, which may be of another build than the
// element's, so they meet on the global object. The shape of what is there must never change.
import type { Catalogue } from "./catalogue.ts";

export interface Language {
  /** Such as `pt`, which serves `pt-BR` too. */
  readonly tag: string;
  readonly direction: "ltr" | "rtl";
  readonly texts: Catalogue;
}

/** It fires `change` as a language arrives. */
type Registry = EventTarget & { readonly languages: Map<string, Language> };

export const REGISTRY: Registry = (globalThis as unknown as Record<symbol, Registry>)[
  Symbol.for("breakout-game/locales")
] ??= Object.assign(new EventTarget(), { languages: new Map() });

export function registerLanguage(language: Language): void {
  REGISTRY.languages.set(language.tag, language);
  REGISTRY.dispatchEvent(new Event("change"));
}
