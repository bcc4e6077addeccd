// The small pieces that the screens and bars are made of.
import { html, nothing, type TemplateResult } from "lit";
import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import type { CapsuleType, PowerType } from "../../core/game/world.ts";
import { minutesAndSeconds } from "../../core/text.ts";
import { ICONS } from "../icons.ts";

export function clock(ticks: number): string {
  return minutesAndSeconds(ticks / TICKS_PER_SECOND);
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function icon(name: string): TemplateResult {
  return html`
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d=${ICONS[name]}></path>
    </svg>
  `;
}

/** The `main` one of a screen is what Enter, Space and a gamepad's A press. */
export function button(label: string, act: () => void, kind = ""): TemplateResult {
  return html`<button part="button" class=${kind} @click=${act}>${label}</button>`;
}

export function iconButton(
  name: string,
  label: string,
  act: () => void,
  kind = "",
  isPressed?: boolean,
): TemplateResult {
  return html`
    <button part="button" class="icon ${kind}" aria-label=${label} title=${label}
      aria-pressed=${isPressed ?? nothing} @click=${act}>${icon(name)}</button>
  `;
}

// Colours go through the `style` property, since a strict Content-Security-Policy forbids the attribute.
export function capsuleBadge({ kind, symbol, color, harmful }: CapsuleType): TemplateResult {
  return html`<b class="capsule ${harmful ? "harmful" : ""}" .style=${`color:${color}`}>${
    kind in ICONS ? icon(kind) : symbol
  }</b>`;
}

export function powerBadge({ letter, color }: PowerType): TemplateResult {
  return html`<b class="power" .style=${`background:${color}`}>${letter}</b>`;
}

export function screen(kind: string, title: string, body: unknown, buttons: unknown): TemplateResult {
  return html`
    <section class="screen ${kind}" part="screen" role="dialog" aria-label=${title}>
      ${body}
      <div class="buttons">${buttons}</div>
    </section>
  `;
}
