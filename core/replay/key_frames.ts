import { cloneWorld } from "../engine/clone.ts";
import type { Wall, World } from "../engine/world.ts";

/** About 250 MB. A replay that would take more has no further frames, and is slower to seek in from there on. */
const MOST_WORDS = 32_000_000;
const WORDS_A_BRICK = 25;

/** Copies of one world at points of its game, to seek from. They share the bricks that did not change in between. */
export class KeyFrames {
  readonly #frames: World[] = [];
  /** The running wall that the last frame was taken of. */
  #source: Wall | undefined;
  #words = 0;

  add(world: World): void {
    if (this.#words > MOST_WORDS) return;
    const earlier = world.wall === this.#source ? this.#frames.at(-1)!.wall.cells : [];
    this.#source = world.wall;
    this.#words += world.wall.cells.length;
    this.#frames.push(cloneWorld(world, (brick, index) => {
      const kept = earlier[index];
      if (kept?.revision === brick.revision) return kept;
      this.#words += WORDS_A_BRICK;
      return { ...brick };
    }));
  }

  /** The last one at or before a tick. It must be cloned before it is run. */
  before(tick: number): World {
    return this.#frames.findLast((frame) => frame.tick <= tick) ?? this.#frames[0];
  }
}
