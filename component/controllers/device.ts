import type { Host } from "../host.ts";
import { Controller } from "./controller.ts";
import type { Controls } from "./controls.ts";
import type { Focus } from "./focus.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** What a player's input acts on. */
interface Targets {
  readonly session: Session;
  readonly controls: Controls;
  readonly focus: Focus;
  readonly settings: Settings;
}

/** A controller for one kind of input device. */
export class Device extends Controller {
  readonly targets: Targets;

  constructor(host: Host, targets: Targets) {
    super(host);
    this.targets = targets;
  }
}
