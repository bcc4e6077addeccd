// What the controllers know of the element.
import type { PropertyDeclaration, ReactiveElement } from "lit";

export type Phase = "menu" | "playing" | "paused" | "over" | "error";

/** Pages and frameworks can set anything, so the values are checked where they are used. */
export interface Host extends ReactiveElement {
  mode: unknown;
  difficulty: unknown;
  player: unknown;
  readonly seed: unknown;
  readonly levels: unknown;
  readonly text: unknown;
  readonly replay: unknown;
  readonly scores: unknown;
  readonly labels: Readonly<Record<string, string>> | null | undefined;
  readonly cheats: boolean;
  readonly demo: boolean;
  muted: boolean;
}

/** Frameworks write `muted="false"`, and pass a bare attribute on as an empty string. */
export function isOn(value: unknown): boolean {
  return value === "" || (Boolean(value) && !/^false$/i.test(String(value)));
}

export const SWITCH: PropertyDeclaration = { type: Boolean, converter: isOn };

/** A property as text, with "" for one that is not set. */
export function textOf(value: unknown): string {
  return String(value ?? "").trim();
}

export function fire(host: Host, name: string, detail: object): void {
  host.dispatchEvent(new CustomEvent(`breakout-${name}`, { detail, bubbles: true, composed: true }));
}

/** Finds a part of the shadow DOM. Only to be used once the element has rendered. */
export function part<Part extends HTMLElement = HTMLElement>(host: Host, selector: string): Part {
  return host.renderRoot.querySelector<Part>(selector)!;
}
