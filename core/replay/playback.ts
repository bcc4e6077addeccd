import type { GameEvent } from "../game/events.ts";
import { stepWorld } from "../game/game.ts";
import { createWorld } from "../game/progress.ts";
import { type GameState, viewOf } from "../game/state.ts";
import { tick } from "../game/tick.ts";
import type { World } from "../game/world.ts";
import type { OpenReplay } from "./read.ts";

/** A replay to watch: a tick at a time, or from any tick. */
export class Playback {
  state!: GameState;
  readonly length: number;
  readonly source: OpenReplay;
  #world!: World;

  constructor(source: OpenReplay) {
    this.source = source;
    this.length = source.inputs.length;
    this.#rewind();
  }

  get done(): boolean {
    return this.#world.tick >= this.length || this.#world.outcome !== "unfinished";
  }

  step(): readonly GameEvent[] {
    return this.done ? [] : stepWorld(this.#world, this.source.inputs[this.#world.tick]);
  }

  seek(to: number): void {
    if (to < this.#world.tick) this.#rewind();
    const world = this.#world;
    world.listening = false;
    while (world.tick < to && !this.done) tick(world, this.source.inputs[world.tick]);
  }

  #rewind(): void {
    this.#world = createWorld(this.source.setup);
    this.state = viewOf(this.#world, this.source.setup);
  }
}
