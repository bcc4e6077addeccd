import type { Setup } from "../../core/engine/world.ts";
import { viewOf } from "../../core/game/state.ts";
import { Rerun } from "../../core/replay/rerun.ts";
import type { Ghost } from "./field_shows.ts";

export function createGhost(setup: Setup, inputs: Uint16Array, name?: string): Ghost {
  const rerun = new Rerun(setup, inputs);
  return { name, state: viewOf(rerun.world), runTo: (tick) => void rerun.runTo(tick) };
}
