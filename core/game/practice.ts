import type { Cheat } from "../engine/input.ts";
import type { Game } from "./game.ts";

/** By the inputs that the cheat keys give, so that the replay holds the jump and says that it does not count. */
export function jumpToLevel({ state, step }: Game, level: number): void {
  const wanted = Math.min(level, state.levelCount);
  step({ cheat: Math.min(wanted, 9) as Cheat });
  while (state.level < wanted) step({ cheat: "next" });
}
