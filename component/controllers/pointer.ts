import { FIELD } from "../../core/game/field.ts";
import { Device } from "./device.ts";

const TAP_MILLISECONDS = 300;
const TAP_PIXELS = 12;

function isOver(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => (node as Element).matches?.(selector));
}

/** Mouse, pen and touch. */
export class Pointer extends Device {
  /** The finger that steers, as it came down. */
  #touch: PointerEvent | undefined;
  /** Whether the pointer has been over this game. */
  #isEngaged = false;

  hostConnected(): void {
    const { host } = this;
    this.listen(host, "pointerdown", (event) => this.#down(event));
    this.listen(host, "pointerup", (event) => this.#up(event));
    this.listen(host, "pointercancel", () => this.#touch = undefined);
    this.listen(host, "click", (event) => this.#click(event));
    this.listen(host, "pointermove", (event) => this.#move(event));
    // On the window too, so that the paddle follows to the edge when the pointer leaves the box.
    // Over another game, it follows only while this one has focus.
    this.listen(window, "pointermove", (event) => {
      const isOurs = this.targets.focus.isWithin || !isOver(event, host.localName);
      if (event.pointerType !== "touch" && this.#isEngaged && isOurs) this.#steer(event);
    });
  }

  #move(event: PointerEvent): void {
    this.#isEngaged = true;
    if (event.pointerType !== "touch" || event.pointerId === this.#touch?.pointerId) this.#steer(event);
  }

  #down(event: PointerEvent): void {
    const { session, controls, focus } = this.targets;
    if (event.button !== 0 || !session.isPlaying || isOver(event, "button")) return;
    focus.take();
    if (event.pointerType === "touch" && (event.isPrimary || !this.#touch)) this.#touch = event;
    else controls.action = true;
    this.#move(event);
  }

  #up(event: PointerEvent): void {
    const touch = this.#touch;
    if (event.pointerId !== touch?.pointerId) return;
    this.#touch = undefined;
    const travel = Math.hypot(event.clientX - touch.clientX, event.clientY - touch.clientY);
    if (event.timeStamp - touch.timeStamp < TAP_MILLISECONDS && travel < TAP_PIXELS) {
      this.targets.controls.action = true;
    }
  }

  #click(event: MouseEvent): void {
    const { session, focus } = this.targets;
    // After a click on a status button, Space should launch the ball and not press that button again.
    if (isOver(event, ".status") && event.detail > 0) focus.take();
    else if (isOver(event, ".field") && (session.screen === "menu" || session.isPaused)) focus.confirm();
  }

  /** Measures three corners of the field, which places the pointer under any scale, rotation or skew. */
  #steer({ clientX, clientY }: PointerEvent): void {
    if (this.targets.session.screen !== "game") return;
    const [origin, right, down] = [...this.host.renderRoot.querySelectorAll(".corner")].map((corner) =>
      corner.getBoundingClientRect()
    );
    if (!origin) return;
    const across = (x: number, y: number): number =>
      (x - origin.x) * (down.y - origin.y) - (y - origin.y) * (down.x - origin.x);
    this.targets.controls.target = FIELD * across(clientX, clientY) / across(right.x, right.y);
  }
}
