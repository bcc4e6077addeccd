// The whole shadow DOM: the bars, the field between them, and whichever screen is up.
import { html, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { COUNT_IN_BEAT } from "../controllers/session.ts";
import { SWATCHES } from "../paint/theme.ts";
import { about } from "./about.ts";
import { gameOver } from "./game_over.ts";
import { menu } from "./menu.ts";
import { statusBar, tray } from "./status.ts";
import { viewerBar } from "./viewer.ts";
import { button, screen } from "./widgets.ts";

function notice(title: string, body: unknown, buttons: unknown): TemplateResult {
  return screen("notice", title, html`<h2>${title}</h2>${body}`, buttons);
}

function currentScreen(app: App): unknown {
  const { host, say, session, content } = app;
  const resume = (): void => session.resume(true);
  if (content.error) {
    return notice(say("error"), html`<div class="scroll" tabindex="0" role="alert">${content.error}</div>`, "");
  }
  if (session.screen === "about") return about(app);
  if (session.isInMenu) return menu(app);
  if (session.screen === "over") return gameOver(app);
  if (session.screen === "quitting") {
    return notice(say("quitQuestion"), "", [
      button(say("keepPlaying"), resume, "main"),
      button(say("quit"), () => session.quit()),
    ]);
  }
  if (session.screen !== "game" || !session.isPaused) return "";
  const help = html`<p class="small">${say("controls")} ${host.cheats ? say("cheatKeys") : ""}</p>`;
  return notice(say("paused"), help, [
    button(say("resume"), resume, "main"),
    button(say("quit"), () => session.askToQuit()),
  ]);
}

function banner({ say, session, announcer }: App): unknown {
  const { level, levelName, lives } = session.state;
  if (!session.isPlaying) return "";
  if (session.countIn > 0) return html`<p class="banner count">${Math.ceil(session.countIn / COUNT_IN_BEAT)}</p>`;
  if (!announcer.banner) return "";
  const isServe = announcer.banner === "serve";
  const title = say("levelTitle", level);
  const above = levelName && !isServe ? title : "";
  const headline = isServe ? say("lifeLost", lives) : levelName || title;
  return html`<p class="banner"><small>${above}</small><b>${headline}</b><span>${say("launch")}</span></p>`;
}

export function cabinet(app: App): TemplateResult {
  const { say, session, announcer } = app;
  const playing = session.isPlaying ? "playing" : "";
  // As an application, it gets the arrow keys that a screen reader would otherwise keep.
  const role = session.isPlaying ? "application" : "group";
  return html`
    <div class="box">
      <div class="frame">
        <div class="cabinet ${playing}" part="cabinet" tabindex="0" role=${role} aria-label=${say("title")}>
        ${statusBar(app)}
        <div class="field">
          <canvas part="field" aria-hidden="true"></canvas>
          <i class="corner"></i><i class="corner right"></i><i class="corner down"></i>
          ${banner(app)}
        </div>
        ${session.viewer ? viewerBar(app, session.viewer) : tray(app)}
        <div class="overlay">${currentScreen(app)}</div>
        <p class="unseen" role="status" aria-live="polite">${announcer.message}</p>
        <div class="swatches unseen">${SWATCHES.map(([, value]) => html`<i .style=${`color:${value}`}></i>`)}</div>
      </div>
      </div>
    </div>
  `;
}
