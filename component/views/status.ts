// The bars above and below the field.
import { html, type TemplateResult } from "lit";
import { TICKS_PER_SECOND } from "../../core/game/field.ts";
import { LATEST_RULES as rules } from "../../core/game/rules.ts";
import type { GameState } from "../../core/game/state.ts";
import type { App } from "../app.ts";
import { capsuleBadge, clock, icon, iconButton, powerBadge } from "./widgets.ts";

function figure(kind: string, label: string, value: unknown): TemplateResult {
  return html`
    <div class=${kind}>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>
  `;
}

function toggleFullscreen(host: HTMLElement): void {
  (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {});
}

export function statusBar({ host, say, session, settings, scores }: App): TemplateResult {
  const { score, level, levelCount, lives, cheated } = session.status;
  const best = Math.max(scores.entries[0]?.score ?? 0, session.show === session.match && !cheated ? score : 0);
  const canPause = session.show?.done === false && !session.viewer && session.phase !== "error";
  const { isPaused } = session;
  return html`
    <div class="status" part="status">
      <dl>
        ${figure("score", say("score"), score)} ${figure("", say("best"), best)}
        ${figure("", say("level"), `${level}/${levelCount}`)} ${figure("lives", say("lives"), [icon("life"), lives])}
      </dl>
      ${canPause
        ? iconButton(isPaused ? "play" : "pause", say(isPaused ? "resume" : "pause"), () => session.togglePause())
        : ""}
      ${iconButton(host.muted ? "muted" : "sound", say("mute"), () => settings.toggleMute(), "", host.muted)}
      ${document.fullscreenEnabled
        ? iconButton("fullscreen", say("fullscreen"), () => toggleFullscreen(host), "", host.matches(":fullscreen"))
        : ""}
    </div>
  `;
}

function chip(name: string, badge: unknown, text: unknown): TemplateResult {
  return html`<li title=${name}>${badge}<span class="unseen">${name}</span>${text}</li>`;
}

function chips({ say }: App, { streak, effects, damage }: GameState): unknown[] {
  const wallsNext = streak?.wallDestroyerAt && streak.wallDestroyerAt < streak.destroyerAt;
  return [
    streak && chip(
      say(wallsNext ? "streak.wall-destroyer" : "streak.brick-destroyer"),
      icon(wallsNext ? "burst" : "streak"),
      `${streak.hits}/${wallsNext ? streak.wallDestroyerAt : streak.destroyerAt}`,
    ),
    damage > 1 ? chip(say.nameOf("power", rules.powerTypes.P.kind), powerBadge(rules.powerTypes.P), `×${damage}`) : "",
    effects.map(({ kind, ticksLeft }) =>
      chip(
        say.nameOf("capsule", kind),
        capsuleBadge(rules.capsuleTypes[kind]),
        say("seconds", Math.ceil(ticksLeft / TICKS_PER_SECOND)),
      )
    ),
  ];
}

export function tray(app: App): TemplateResult {
  const { say, settings, session: { status } } = app;
  const power = status.power ? rules.powerTypes[status.power] : undefined;
  return html`
    <div class="tray" part="tray">
      <p class="slot">
        ${power ? powerBadge(power) : html`<b class="power empty"></b>`}
        <span>${power ? say.nameOf("power", power.kind) : say("noPower")}</span>
      </p>
      <ul>${chips(app, status)}</ul>
      <p class="meta">
        <b>${settings.player}</b>
        <span>${say.nameOf("difficulty", status.difficulty)} · <span class="unseen">${say("time")}</span>${clock(
          status.tick,
        )}</span>
      </p>
    </div>
  `;
}
