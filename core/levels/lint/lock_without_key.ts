import { paintSpots, spotsWhere } from "../edit/painting.ts";
import type { Finding, LintRule } from "./rule.ts";

export const LOCK_WITHOUT_KEY: LintRule = {
  name: "lock-without-key",
  check({ level, placeOfCell }, { opened }): Finding | undefined {
    if (!opened) return;
    const [locks, keys] = ["lock", "key"].map((kind) => spotsWhere(level, (cell) => cell?.kind === kind));
    if (locks.length === 0 || keys.length > 0) return;
    return {
      place: placeOfCell(...locks[0]),
      spots: () => locks,
      mend: () => paintSpots(level, locks, { brick: { kind: "wall", toughness: 0 } }),
      message: "has locks but no key, so they never open",
      hint: 'add a key "!", or use walls "="',
    };
  },
};
