// What became of a score, and the table that it is in.
import { html, nothing } from "lit";
import type { App } from "../app.ts";
import type { Scores, Standing } from "../controllers/scores.ts";

function rankOf({ standing, topTen }: Scores): number {
  return standing && topTen ? topTen.entries.findIndex(({ game }) => game === standing.entry.game) + 1 : 0;
}

export function verdictOf({ say, scores }: App, { fate, isSafe, reason }: Standing): string {
  if (fate === "waiting") return say(isSafe ? "waiting" : "waitingUnsaved");
  if (fate === "refused") return `${say("keptHere")} (${reason})`;
  // A place is told only from the table that the score went to.
  if (fate === "sending" || (fate === "entered" && !scores.topTen?.isServers)) return say("saving");
  return rankOf(scores) ? say("ranked", rankOf(scores)) : say("unranked");
}

export function topTenList({ say, scores }: App): unknown {
  const { topTen } = scores;
  if (!topTen || topTen.entries.length === 0) return nothing;
  const { board, entries, isServers } = topTen;
  const rank = rankOf(scores);
  const category = say("tableOf", say.nameOf("mode", board.mode), say.nameOf("difficulty", board.difficulty));
  const rows = entries.map(({ name, score }, index) =>
    html`<li aria-current=${index + 1 === rank}><span>${index + 1}</span><bdi>${name}</bdi><b>${score}</b></li>`
  );
  return html`
    <h3>${say(isServers ? "topTen" : "tableHere")} <small>${category}</small></h3>
    <ol>${rows}</ol>
  `;
}
