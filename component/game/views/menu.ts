import { html, nothing, type TemplateResult } from "lit";
import { DIFFICULTIES } from "../../../core/engine/tuning.ts";
import { fitName } from "../../../core/scores/entries.ts";
import type { App } from "../app.ts";
import { modesOn } from "../settings.ts";
import { verdictOf } from "./standing.ts";
import { button, screen, scroller, valueOf } from "./widgets.ts";

function picker(
  { say, settings, content }: App,
  key: "mode" | "difficulty",
  choices: readonly string[],
): TemplateResult {
  return html`
    <label>${say(key)}
      <select ?disabled=${choices.length === 1} @change=${(event: Event) => settings.choose(key, valueOf(event))}>
        ${choices.map((choice) =>
          html`<option value=${choice} .selected=${choice === content.plan[key]}>${say.nameOf(key, choice)}</option>`
        )}
      </select>
    </label>
  `;
}

/** Safari ends a composition before it tells of the Enter that did so, and marks that key with this code. */
const COMPOSING_KEY_CODE = 229;

function nameBox({ say, settings, moves }: App): TemplateResult {
  function keepFitting(event: InputEvent): void {
    const box = event.target as HTMLInputElement;
    if (!event.isComposing && fitName(box.value) !== box.value) box.value = fitName(box.value);
  }
  function startOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.repeat || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    settings.rename(valueOf(event));
    moves.play();
  }
  return html`
    <label class="name">${say("name")}
      <input type="text" dir="auto" autocomplete="nickname" spellcheck="false" enterkeyhint="go"
        placeholder=${say("anonymous")} .value=${settings.player} @input=${keepFitting} @keydown=${startOnEnter}
        @change=${(event: Event) => settings.rename(valueOf(event))}>
    </label>
  `;
}

function lastGame(app: App): unknown {
  const { say, scores: { standing } } = app;
  if (!standing) return nothing;
  return html`<p class="small verdict">${say("lastScore", standing.entry.score)} ${verdictOf(app, standing)}</p>`;
}

export function menu(app: App): TemplateResult {
  const { host, say, session, content, moves } = app;
  const isOptions = session.flow.screen === "options";
  const play = button(say(content.loaded ? "play" : "loading"), moves.play, "main");
  const opener = (type: "options" | "back"): TemplateResult => button(say(type), () => session.send({ type }));
  // A demo is there to be seen, so its menu keeps out of the way.
  if (host.demo && !isOptions) {
    return screen("invite", say("title"), html`<slot name="splash"></slot>`, [play, opener("options")]);
  }
  const { mode, rules } = content.plan;
  const only = rules.modes[mode].difficulty;
  const body = scroller(html`
    <slot name="splash"><p class="rules">${say.find(`mode.${mode}.rules`) ?? say("rules")}</p></slot>
    <p class="small">${say("controls")}</p>
    <div class="choices">
      ${nameBox(app)} ${picker(app, "mode", modesOn(rules))} ${picker(app, "difficulty", only ? [only] : DIFFICULTIES)}
    </div>
    <p class="small note">${say.aboutOf("mode", mode)}</p>
    ${lastGame(app)}
  `);
  return screen("menu", say("title"), body, [
    play,
    button(say("about"), () => session.openAbout()),
    isOptions ? opener("back") : nothing,
  ]);
}
