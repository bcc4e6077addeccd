import { html, type TemplateResult } from "lit";
import { MODE_NAMES } from "../../core/game/modes.ts";
import { LATEST_RULES } from "../../core/game/rules.ts";
import { DIFFICULTIES } from "../../core/game/tuning.ts";
import { MAX_NAME_LENGTH } from "../../core/scores/entries.ts";
import type { App } from "../app.ts";
import { button, screen, valueOf } from "./widgets.ts";

function picker(
  { say, settings, session }: App,
  key: "mode" | "difficulty",
  choices: readonly string[],
): TemplateResult {
  return html`
    <label>${say(key)}
      <select @change=${(event: Event) => settings.choose(key, valueOf(event))}>
        ${choices.map((choice) =>
          html`<option value=${choice} .selected=${choice === session.status[key]}>${say.nameOf(key, choice)}</option>`
        )}
      </select>
    </label>
  `;
}

export function menu(app: App): TemplateResult {
  const { host, say, settings, session, content } = app;
  const play = button(say(content.loaded ? "play" : "loading"), () => session.start(), "main");
  // A demo is there to be seen, so its menu keeps out of the way.
  if (host.demo && session.screen === "menu") {
    return screen("invite", say("title"), html`<slot name="splash"></slot>`, [
      play,
      button(say("options"), () => session.go("options")),
    ]);
  }
  const { mode } = session.status;
  const body = html`
    <slot name="splash"><p class="rules">${say("rules")}</p></slot>
    <p class="small">${say("controls")}</p>
    <div class="choices">
      <label>${say("name")}
        <input maxlength=${MAX_NAME_LENGTH} autocomplete="nickname" spellcheck="false" .value=${settings.player}
          @change=${(event: Event) => settings.choose("player", valueOf(event))}
          @keyup=${(event: KeyboardEvent) => event.key === "Enter" && session.start()}>
      </label>
      ${picker(app, "mode", MODE_NAMES)} ${picker(app, "difficulty", DIFFICULTIES)}
    </div>
    <p class="small note">${say.aboutOf("mode", mode, LATEST_RULES.modes[mode].about)}</p>
  `;
  return screen("menu", say("title"), body, [play, button(say("about"), () => session.go("about"))]);
}
