import type { ReactiveController } from "lit";
import type { Host } from "../host.ts";

type Events = HTMLElementEventMap & WindowEventMap & DocumentEventMap;

/** A controller whose listeners and observers last from connection to disconnection. */
export class Controller implements ReactiveController {
  readonly host: Host;
  readonly #undo: (() => void)[] = [];

  constructor(host: Host) {
    this.host = host;
    host.addController(this);
  }

  listen<Type extends keyof Events>(target: EventTarget, type: Type, listener: (event: Events[Type]) => void): void {
    target.addEventListener(type, listener as EventListener);
    this.onDisconnect(() => target.removeEventListener(type, listener as EventListener));
  }

  onDisconnect(undo: () => void): void {
    this.#undo.push(undo);
  }

  hostDisconnected(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }
}
