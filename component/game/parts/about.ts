import { html, type TemplateResult } from "lit";
import type { BrickType, Table } from "../../../core/engine/world.ts";
import { modeNamesOf } from "../../../core/rules/lookup.ts";
import { ENGLISH_ABOUT } from "../../locales/en/about.ts";
import type { App } from "../app.ts";
import { button, capsuleBadge, icon, powerBadge, reading, screen } from "../views/widgets.ts";

function entry(picture: unknown, name: string, about: string): TemplateResult {
  return html`<li><span class="picture">${picture}</span><span><b>${name}</b> ${about}</span></li>`;
}

function group(title: string, entries: unknown): TemplateResult {
  return html`
    <h3>${title}</h3>
    <ul>${entries}</ul>
  `;
}

/** The surface paints these, with the code that paints the game's bricks. */
function samples({ kind, toughness }: BrickType): TemplateResult[] {
  return (kind === "plain" ? [1, 2, 3, 7] : [toughness]).map((hits) =>
    html`<canvas class="sample" width="120" height="60" .brick=${{
      kind,
      hits,
      toughness: hits,
      power: kind === "power" ? "L" : null,
    }}></canvas>`
  );
}

export function about(app: App): TemplateResult {
  const { host, session } = app;
  const say = app.say.adding(ENGLISH_ABOUT);
  const { rules } = session.onField.setup;
  const named = (name: string, kind: string, picture: unknown): TemplateResult =>
    entry(picture, say.nameOf(name, kind), say.aboutOf(name, kind));
  function list<Type extends { kind: string }>(
    name: string,
    types: Table<Type>,
    picture: (type: Type) => unknown,
  ): unknown {
    return Object.values(types).map((type) => named(name, type.kind, picture(type)));
  }
  const content = [
    html`<h2 class="unseen">${say("about")}</h2>`,
    group(say("modes"), modeNamesOf(rules).map((mode) => named("mode", mode, icon("play")))),
    group(say("bricks"), list("brick", rules.brickTypes, samples)),
    group(say("capsules"), list("capsule", rules.capsuleTypes, capsuleBadge)),
    group(say("powers"), list("power", rules.powerTypes, powerBadge)),
    group(say("streaks"), [
      named("streak", "brick-destroyer", icon("streak")),
      named("streak", "wall-destroyer", icon("burst")),
    ]),
    group(say("hazards"), [
      list("boss", rules.bossTypes, () => icon("boss")),
      named("hazard", "descent", icon("descent")),
      named("hazard", "fuse", icon("burst")),
    ]),
    html`<p class="small">${say("controls")} ${say("keys")} ${host.cheats ? say("cheatKeys") : ""}</p>`,
  ];
  const back = button(say("back"), () => session.send({ type: "back" }), "main");
  return screen("about", say("about"), reading(say("about"), content, true), back);
}
