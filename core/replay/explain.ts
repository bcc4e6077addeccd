import { TICKS_PER_SECOND } from "../engine/field.ts";
import type { Divergence } from "./verify.ts";

/** Where a replay went wrong, as words that follow "it". */
export function describeDivergence({ tick, after, parts }: Divergence): string {
  const time = `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
  if (parts.length > 0) return `diverges at tick ${tick} (${time}), first in: ${parts.join(", ")}`;
  if (tick - after <= 1) return `diverges at tick ${tick} (${time})`;
  const from = after === 0 ? "the start" : `the checkpoint at tick ${after}`;
  return `diverges between ${from} and ${
    tick % TICKS_PER_SECOND === 0 ? "the checkpoint" : "the end"
  } at tick ${tick} (${time})`;
}
