import type { Finding, LintRule } from "./rule.ts";

export const IDLE_LIVES: LintRule = {
  name: "idle-lives",
  check({ level: { lives } }, { first }): Finding | undefined {
    if (lives === undefined || lives === first.lives) return;
    return {
      message: `asks for ${lives} lives, but a game takes those of its first level`,
      hint: `move "lives: ${lives}" above the first level`,
    };
  },
};
