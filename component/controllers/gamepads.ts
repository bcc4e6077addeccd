import { Device } from "./device.ts";

// Buttons of the standard mapping.
const A = 0;
const START = 9;
const LEFT = 14;
const RIGHT = 15;
const DEAD_ZONE = 0.2;
const MENU_POLL_MILLISECONDS = 50;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A permissions policy, or a page without HTTPS, forbids them.
    return [];
  }
}

/** A gamepad sends no events, so it is polled: each frame during play, and otherwise on a timer while focus is here. */
export class Gamepads extends Device {
  #wasDown: boolean[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  hostConnected(): void {
    this.listen(window, "gamepadconnected", () => this.#keepPolling());
    this.listen(this.host, "focusin", () => this.#keepPolling());
    this.onDisconnect(() => clearTimeout(this.#timer));
  }

  hostUpdated(): void {
    this.#keepPolling();
  }

  #keepPolling(): void {
    clearTimeout(this.#timer);
    const { session, focus } = this.targets;
    if (session.isRunning || !focus.isWithin || connectedPads().length === 0) return;
    this.#timer = setTimeout(() => {
      this.poll();
      this.#keepPolling();
    }, MENU_POLL_MILLISECONDS);
  }

  poll(): void {
    const { session, controls, focus } = this.targets;
    if (!session.isPlaying && !focus.isWithin) return;
    const pads = connectedPads();
    const isDown = (button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);
    const lean = pads.map((pad) => pad.axes[0]).find((axis) => Math.abs(axis) > DEAD_ZONE) ?? 0;
    const stick = (lean - Math.sign(lean) * DEAD_ZONE) / (1 - DEAD_ZONE);
    controls.stick = 0.75 * (Number(isDown(RIGHT)) - Number(isDown(LEFT))) || stick;

    const down = [A, START].map(isDown);
    const [acts, pauses] = down.map((isNow, index) => isNow && !this.#wasDown[index]);
    this.#wasDown = down;
    if (pauses && session.screen === "game") session.togglePause();
    else if (acts && session.isPlaying) controls.action = true;
    else if (acts || pauses) focus.confirm();
  }
}
