import type { Cheat, Input } from "../../core/game/input.ts";

/** How far a stick pushed all the way moves the paddle in a tick. */
const STICK_REACH = 1.2;

/** Gathers what pointer, keys and gamepad ask for, and hands it over a tick at a time. The last one used steers. */
export class Controls {
  target: number | undefined;
  stick = 0;
  action = false;
  readonly cheats: Cheat[] = [];
  /** The movement keys that are down, the latest last. */
  readonly #held = new Map<string, -1 | 1>();
  /** A key that went down and up between two ticks still moves the paddle once. */
  #tapped: -1 | 0 | 1 = 0;

  press(key: string, direction: -1 | 1): void {
    this.#held.set(key, direction);
    this.#tapped = direction;
    this.target = undefined;
  }

  release(key: string): void {
    this.#held.delete(key);
  }

  releaseAll(): void {
    this.#held.clear();
    this.cheats.length = this.#tapped = this.stick = 0;
    this.action = false;
  }

  take(paddleX: number): Input {
    const move = [...this.#held.values()].at(-1) ?? this.#tapped;
    const cheat = this.cheats.shift();
    if (this.stick || cheat === "reset") this.target = undefined;
    const target = this.stick ? paddleX + this.stick * STICK_REACH : move ? undefined : this.target;
    const input = { target, move, action: this.action, cheat };
    this.action = false;
    this.#tapped = 0;
    return input;
  }
}
