import { html, type TemplateResult } from "lit";
import { formatReplay, type Replay } from "../../core/replay/replay.ts";
import type { App } from "../app.ts";
import { button, clock, screen } from "./widgets.ts";

function download(replay: Replay): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([formatReplay(replay)], { type: "application/json" }));
  link.download = `breakout-${replay.mode}-${replay.result.score}.replay.json`;
  link.click();
  setTimeout(URL.revokeObjectURL, 10_000, link.href);
}

function verdict({ say, session, scores: { standing } }: App): string {
  if (session.state.cheated) return say("cheated");
  if (!standing) return say("saving");
  return `${standing.rank ? say("ranked", standing.rank) : say("unranked")} ${
    standing.isKeptHere ? say("keptHere") : ""
  }`;
}

export function gameOver(app: App): TemplateResult {
  const { say, session, scores } = app;
  const { outcome, score, level, tick } = session.state;
  const isWon = outcome === "won";
  const title = say(isWon ? "won" : "lost");
  const body = html`
    <div class="scroll" tabindex="0" role="group" aria-label=${say("topTen")}>
      <h2>${title}</h2>
      <p class="total"><span class="unseen">${say("score")}</span>${score}</p>
      <p class="small">${isWon ? say("wonNote") : ""} ${say("summary", level, clock(tick))}</p>
      <p><b>${verdict(app)}</b></p>
      <slot name="game-over"></slot>
      <ol>
        ${(scores.standing ?? scores).entries.map(({ name, score }, index) =>
          html`<li aria-current=${index + 1 === scores.standing?.rank}><span>${
            index + 1
          }</span><bdi>${name}</bdi><b>${score}</b></li>`
        )}
      </ol>
    </div>
  `;
  return screen(`over ${outcome}`, title, body, [
    button(say("again"), () => session.start(), "main"),
    button(say("watch"), () => session.watchLastGame()),
    button(say("save"), () => download(session.getReplay()!)),
    button(say("menu"), () => session.go("menu")),
  ]);
}
