import type { Finding, LintRule } from "./rule.ts";

export const LOCK_WITHOUT_KEY: LintRule = {
  name: "lock-without-key",
  check({ level, placeOfCell }, { opened }): Finding | undefined {
    if (!opened) return;
    const rowWith = (kind: string): number => level.cells.findIndex((row) => row.some((cell) => cell?.kind === kind));
    const row = rowWith("lock");
    if (row < 0 || rowWith("key") >= 0) return;
    return {
      place: placeOfCell(row, level.cells[row].findIndex((cell) => cell?.kind === "lock")),
      message: "has locks but no key, so they never open",
      hint: 'add a key "!", or use walls "="',
    };
  },
};
