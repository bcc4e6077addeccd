import type { App } from "../app.ts";
import type { Show } from "../field_shows.ts";

/** The link's score and who made it, if this is the game that it was made in. */
export function challengeFor(
  { say, content: { loaded } }: App,
  { state, isPractice }: Show,
): { name: string; score: number } | undefined {
  const { score, name = say("anonymous"), seed = state.seed, mode = state.mode } = loaded?.link ?? {};
  return score !== undefined && seed === state.seed && mode === state.mode && !isPractice ? { name, score } : undefined;
}

/** Keeps a name that is written from right to left from turning the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
