import { html, type TemplateResult } from "lit";
import { LATEST_RULES as rules } from "../../core/game/rules.ts";
import type { BrickType } from "../../core/game/world.ts";
import type { App } from "../app.ts";
import { button, capsuleBadge, icon, powerBadge, screen } from "./widgets.ts";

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

export function about({ host, say, session }: App): TemplateResult {
  function list<Type extends { kind: string; about: string }>(
    name: string,
    types: Record<string, Type>,
    picture: (type: Type) => unknown,
  ): unknown {
    return Object.values(types).map((type) =>
      entry(picture(type), say.nameOf(name, type.kind), say.aboutOf(name, type.kind, type.about))
    );
  }
  const body = html`
    <h2 class="unseen">${say("about")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-label=${say("about")}>
      ${group(say("bricks"), list("brick", rules.brickTypes, samples))}
      ${group(say("capsules"), list("capsule", rules.capsuleTypes, capsuleBadge))}
      ${group(say("powers"), list("power", rules.powerTypes, powerBadge))}
      ${group(say("streaks"), [
        entry(icon("streak"), say("streak.brick-destroyer"), say("streak.brick-destroyer.about")),
        entry(icon("burst"), say("streak.wall-destroyer"), say("streak.wall-destroyer.about")),
      ])}
      <p class="small">${say("controls")} ${say("keys")} ${host.cheats ? say("cheatKeys") : ""}</p>
    </div>
  `;
  return screen("about", say("about"), body, button(say("back"), () => session.go("menu"), "main"));
}
