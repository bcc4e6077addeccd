import type { Reporter } from "../controllers/reporter.ts";
import { WHOLE_GAME } from "./parts.ts";

/** Acts at once if it can, so that a click is still a gesture. If the part does not come, there is a notice instead. */
export async function withWholeGame(
  { reporter }: { reporter: Reporter },
  act: (module: NonNullable<typeof WHOLE_GAME.module>) => unknown,
): Promise<void> {
  const module = WHOLE_GAME.module ?? await reporter.fetch(WHOLE_GAME);
  if (module) await act(module);
}
