import { fingerprint } from "../../math/mix.ts";
import { gameplayText } from "../identity.ts";
import { isPlayable } from "../level.ts";
import type { Finding, LintRule } from "./rule.ts";

export const DUPLICATE_LEVEL: LintRule = {
  name: "duplicate-level",
  check({ level, place }, { path, seen }): Finding | undefined {
    if (!isPlayable(level)) return;
    const key = fingerprint(gameplayText(level));
    const twin = seen.get(key);
    if (twin) return { message: `plays the same as the level at ${twin}`, hint: "change or delete one of the two" };
    seen.set(key, `${path}:${place.line}`);
  },
};
