import { html, type TemplateResult } from "lit";
import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import type { App } from "../app.ts";
import type { Viewer } from "../shows.ts";
import { clock, iconButton, valueOf } from "./widgets.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The replay's controls, which take the tray's place. */
export function viewerBar({ host, say, session, content }: App, viewer: Viewer): TemplateResult {
  const { tick } = viewer.state;
  const { isRunning } = session;
  function seek(event: Event): void {
    viewer.seek(Number(valueOf(event)) * TICKS_PER_SECOND);
    host.requestUpdate();
  }
  const seconds = Math.ceil(viewer.length / TICKS_PER_SECOND);
  return html`
    <div class="tray viewer" part="tray">
      ${iconButton(
        isRunning ? "pause" : "play",
        say(isRunning ? "pause" : "play"),
        () => session.togglePause(),
        "main",
      )}
      <input type="range" aria-label=${say("position")} aria-valuetext=${clock(tick)} max=${seconds}
        .value=${String(viewer.done ? seconds : Math.floor(tick / TICKS_PER_SECOND))} @input=${seek}>
      <span>${clock(tick)}/${clock(viewer.length)}</span>
      <select aria-label=${say("speed")} @change=${(event: Event) => viewer.speed = Number(valueOf(event))}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === viewer.speed}>${speed}×</option>`)}
      </select>
      ${content.loaded?.replay ? "" : iconButton("close", say("back"), () => session.go("over"))}
    </div>
  `;
}
