import { cloneWorld } from "../engine/clone.ts";
import { type GameEvent, NO_EVENTS } from "../engine/events.ts";
import { TICKS_PER_SECOND } from "../engine/field.ts";
import { tick, tickWithEvents } from "../engine/tick.ts";
import type { World } from "../engine/world.ts";
import { type GameState, viewOf } from "../game/state.ts";
import type { OpenReplay } from "./read.ts";
import { Rerun } from "./rerun.ts";
import { judge, type Verification } from "./verify.ts";

/** Ten seconds: running that far takes well under a frame. */
const LEAST_GAP = 10 * TICKS_PER_SECOND;
/** The cells of all the key frames together. A long game on a huge wall has fewer frames, not more memory. */
const MOST_CELLS_KEPT = 1_000_000;

/** A replay to watch: a tick at a time, or from any tick. */
export class Playback {
  state!: GameState;
  readonly length: number;
  readonly source: OpenReplay;
  #world!: World;
  /** It runs ahead, and leaves key frames to seek from. */
  readonly #scout: Rerun;
  readonly #keyFrames: World[] = [];
  #verdict: Verification | undefined;

  constructor(source: OpenReplay) {
    this.source = source;
    this.length = source.inputs.length;
    this.#scout = new Rerun(source.setup, source.inputs);
    this.#keyFrames.push(cloneWorld(this.#scout.world));
    this.#goOnFrom(this.#keyFrames[0]);
  }

  get done(): boolean {
    return this.#world.tick >= this.length || this.#world.outcome !== "unfinished";
  }

  /** Whether the replay says what its inputs give. It is known once `prepare` has got to the end. */
  get verdict(): Verification | undefined {
    return this.#verdict;
  }

  /** Makes the next key frame, and says whether that was the last. Seeking works without, but slowly. */
  prepare(): boolean {
    const scout = this.#scout;
    const { tick, wall } = scout.world;
    const gap = Math.max(LEAST_GAP, Math.ceil(this.length * wall.cells.length / MOST_CELLS_KEPT));
    if (scout.runTo(tick + gap).done) this.#verdict ??= judge(this.source.replay, scout.finish());
    else this.#keyFrames.push(cloneWorld(scout.world));
    return scout.done;
  }

  step(): readonly GameEvent[] {
    return this.done ? NO_EVENTS : tickWithEvents(this.#world, this.source.inputs[this.#world.tick]);
  }

  seek(to: number): void {
    const nearest = this.#keyFrames.findLast((frame) => frame.tick <= to) ?? this.#keyFrames[0];
    if (to < this.#world.tick || nearest.tick > this.#world.tick) this.#goOnFrom(nearest);
    const world = this.#world;
    while (world.tick < to && !this.done) tick(world, this.source.inputs[world.tick]);
  }

  #goOnFrom(keyFrame: World): void {
    this.#world = cloneWorld(keyFrame);
    this.state = viewOf(this.#world);
  }
}
