// The pages whose browser storage a release's folder holds. A key depends on its page's path, so these never change.
import { pageWith } from "../../scripts/browser.ts";
import { editorWith } from "./editor.ts";
import { gameWith, ONE_BRICK } from "./page.ts";

export const STORED_PAGES = {
  "/campaign.html": pageWith(gameWith('muted rules="2"', "")),
  "/run.html": pageWith(gameWith('muted rules="2" mode="run" seed="7"', "")),
  "/own.html": pageWith(gameWith('muted rules="2" scores="https://scores.invalid/scores"', ONE_BRICK)),
  "/editor.html": pageWith(editorWith("", "name: Draft\n1111")),
};

/** Runs in the page: its score server is down until `posted` is set to a list. */
export function mockScoreServer() {
  const { fetch } = globalThis;
  globalThis.fetch = (url, request) => {
    if (!String(url).includes("scores.invalid")) return fetch(url, request);
    if (request.body) globalThis.posted?.push(JSON.parse(request.body));
    return Promise.resolve(new Response("", { status: 503 }));
  };
}
