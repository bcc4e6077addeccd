import { autoplay } from "../bot/autoplay.ts";
import { count } from "../data.ts";
import { TICKS_PER_SECOND } from "../game/field.ts";
import type { Report } from "./diagnostics.ts";
import { type SourcedLevel, titleOf } from "./source.ts";

const TRIES = 3;
const MOST_MINUTES = 15;

/** The seconds that the best bot takes to clear a level on medium. Where it cannot, reports that and returns `null`. */
export function proveLevel(source: SourcedLevel, report: Report): number | null {
  for (let seed = 1;; seed++) {
    const { state } = autoplay({ levels: [source.level], seed }, MOST_MINUTES * 60);
    if (state.outcome === "won") return Math.round(state.tick / TICKS_PER_SECOND);
    if (seed < TRIES) continue;
    const [end, hint] = state.outcome === "quit"
      ? [`ran past ${MOST_MINUTES} minutes`, "use fewer or softer bricks"]
      : state.lives > 0
      ? [
        "lost to the descent",
        `slow it, as in "descent: ${Math.ceil(source.level.descent * 2)}s", or remove unbreakable bricks`,
      ]
      : ["ran out of lives", "leave more room above the paddle, or pin fewer harmful drops"];
    const message = `the bot could not clear ${titleOf(source)} in ${TRIES} tries: it ${end} with ${
      count(state.bricksLeft, "brick")
    } left`;
    report.add("warning", "not-cleared", source.place, message, hint);
    return null;
  }
}
