import type { Cheat } from "../../core/game/input.ts";
import { Device } from "./device.ts";

/** By position, so that they lie under the same fingers on every layout. */
const MOVES: Readonly<Record<string, -1 | 1>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const ACTIONS = ["Space", "ArrowUp", "KeyW"];
const CHEATS: Readonly<Record<string, Cheat>> = { l: "life", r: "reset", n: "next" };

/** By letter; but by position for digits, which AZERTY shifts, and on a layout with no Latin letters. */
function nameOf({ key, code }: KeyboardEvent): string {
  const byPosition = /^Digit/.test(code) || (/^Key/.test(code) && /^[^ -~]$/.test(key));
  return (byPosition ? code.at(-1)! : key ?? "").toLowerCase();
}

/** Listens on the element alone, so keys count only while it has focus. */
export class Keyboard extends Device {
  hostConnected(): void {
    this.listen(this.host, "keydown", (event) => this.#handle(event) && event.preventDefault());
    this.listen(this.host, "keyup", (event) => this.targets.controls.release(event.code));
  }

  /** Says whether the key was the game's. */
  #handle(event: KeyboardEvent): boolean {
    const target = event.composedPath()[0] as HTMLElement;
    const isOurs = target === this.host || this.host.renderRoot.contains(target);
    if (event.ctrlKey || event.metaKey || event.altKey || !isOurs || target.matches("input,select")) return false;
    const { code, repeat } = event;
    const name = nameOf(event);
    const confirms = code === "Space" || name === "enter";
    if (confirms && target.matches("button,.scroll")) return false;
    const command = this.#playCommand(code, name) ?? (code in MOVES ? undefined : this.#screenCommand(name, confirms));
    if (!repeat || code in MOVES) command?.();
    return command !== undefined;
  }

  #playCommand(code: string, name: string): (() => void) | undefined {
    const { session, controls } = this.targets;
    if (!session.isPlaying) return;
    if (code in MOVES) return () => controls.press(code, MOVES[code]);
    if (ACTIONS.includes(code) || name === "w") return () => controls.action = true;
    // It does nothing, but would scroll the page.
    if (code === "ArrowDown") return () => {};
    const cheat = /^[1-9]$/.test(name) ? Number(name) as Cheat : CHEATS[name];
    if (cheat && this.host.cheats) return () => controls.cheats.push(cheat);
  }

  #screenCommand(name: string, confirms: boolean): (() => void) | undefined {
    const { session, focus, settings } = this.targets;
    const { screen } = session;
    if (confirms) return () => focus.confirm();
    if (name === "m") return () => settings.toggleMute();
    if (name === "q" && screen === "game") return () => session.askToQuit();
    if (name === "q" && screen === "quitting") return () => session.quit();
    if (name === "escape" && ["about", "options", "over"].includes(screen)) return () => session.go("menu");
    if ((name === "p" || name === "escape") && session.show && screen !== "over") return () => session.togglePause();
  }
}
