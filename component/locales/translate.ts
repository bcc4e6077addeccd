import type { Catalogue, TextKey } from "./catalogue.ts";
import { ENGLISH_SCREENS } from "./en/screens.ts";
import { fillIn, type Phrase, type Value } from "./phrase.ts";

export type Labels = Readonly<Record<string, Phrase>>;

export interface Translate {
  (key: TextKey, ...values: Value[]): string;
  readonly language: string;
  /** The text under a key that is put together at run time, if there is one. */
  find(key: string): string | undefined;
  /** The same, with the English texts that come with a part of the game that is loaded later. */
  adding(texts: Partial<Catalogue>): Translate;
  /** The name of a mode, difficulty, brick, capsule, power or boss, under the key `group.kind`. */
  nameOf(group: string, kind: string): string;
  /** Its description, under the key `group.kind.about`. */
  aboutOf(group: string, kind: string): string;
}

/** Texts that stand where another one once did. A page that has replaced only that one still gets its own words. */
const OLDER_KEYS: Readonly<Record<string, TextKey>> = {
  "tableHere": "topTen",
  "noPoints": "unranked",
  "placed": "unranked",
  "bestStands": "unranked",
  "waiting": "keptHere",
  "waitingUnsaved": "keptHere",
  "turnedAway": "keptHere",
  "mode.survival.rules": "rules",
};

/** `labels` is asked for each text, since a page may change it at any time. */
export function translator(
  labels: () => Labels | null | undefined = () => undefined,
  catalogue: Partial<Catalogue> = ENGLISH_SCREENS,
  language = "en",
): Translate {
  function find(key: string, values: readonly Value[] = []): string | undefined {
    const phrase: Phrase | undefined = labels()?.[key] ?? labels()?.[OLDER_KEYS[key]] ?? catalogue[key as TextKey];
    return phrase === undefined ? undefined : fillIn(phrase, values, language);
  }
  return Object.assign((key: TextKey, ...values: Value[]) => find(key, values)!, {
    language,
    find,
    adding: (texts: Partial<Catalogue>) => translator(labels, { ...texts, ...catalogue }, language),
    nameOf: (group: string, kind: string) => find(`${group}.${kind}`) ?? kind,
    aboutOf: (group: string, kind: string) => find(`${group}.${kind}.about`) ?? "",
  });
}
