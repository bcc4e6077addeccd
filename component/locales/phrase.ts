/** A text in which `{0}` and `{1}` stand for values, or one for each plural form of the first value. */
export type Phrase = string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

export type Value = string | number;

export function fillIn(phrase: Phrase, values: readonly Value[], language: string): string {
  const text = typeof phrase === "object"
    ? phrase[new Intl.PluralRules(language).select(Number(values[0]))] ?? phrase.other
    : phrase;
  // A page may have put anything into `labels`.
  return String(text).replace(/\{(\d)\}/g, (_, at) => `${values[at] ?? ""}`);
}
