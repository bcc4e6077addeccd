// A whole WebKit browser, driven over WebDriver on the real clock.
import assert from "node:assert/strict";
import { verifyReplay } from "../../mod.ts";
import { scratchFolder, startPlay } from "../support/cli.ts";
import { background, startDesktop } from "../support/desktop.ts";
import { eventually } from "../support/page.ts";

const LEVEL = "name: WebKit\ndrop-rate: 0%\n999999\n999999\n111111\n";
const OPTIONS = { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } } };

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function openSession(port) {
  async function call(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  await eventually(() => call("/status", undefined, "GET").catch(() => false), "WebKitWebDriver answers");
  const session = `/session/${(await call("/session", OPTIONS)).sessionId}`;
  const act = (type, actions) => call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    visit: (url) => call(`${session}/url`, { url }),
    /** `reader` runs in the page, and gets the element. */
    read: (reader) =>
      call(`${session}/execute/sync`, {
        script: `return (${reader})(document.querySelector("breakout-game"))`,
        args: [],
      }),
    move: ([x, y]) => act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }]),
    click: () => act("pointer", [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]),
    key: (value) => act("key", [{ type: "keyDown", value }, { type: "keyUp", value }]),
    [Symbol.asyncDispose]: () => call(session, undefined, "DELETE"),
  };
}

Deno.test(
  "a game played to its end in WebKit is scored and verified",
  { sanitizeOps: false, sanitizeResources: false },
  async () => {
    using folder = scratchFolder({ "level.txt": LEVEL });
    await using server = await startPlay(["level.txt"], { cwd: folder.root });
    await using desktop = await startDesktop();
    const port = freePort();
    await using _driver = background("WebKitWebDriver", [`--port=${port}`], { env: desktop.env });
    await using browser = await openSession(port);
    const until = (reader) => eventually(() => browser.read(reader), reader);
    async function moveTo(selector, share = 0.5) {
      const { x, y, width, height } = await browser.read(
        `(game) => game.shadowRoot.querySelector("${selector}").getBoundingClientRect().toJSON()`,
      );
      await browser.move([x + width * share, y + height / 2]);
    }

    await browser.visit(server.url);
    await until((game) => game.shadowRoot?.querySelector(".main")?.textContent === "Play");
    await moveTo(".main");
    await browser.click();
    await until((game) => game.phase === "playing");
    while (await browser.read((game) => game.phase) === "playing") {
      await moveTo("canvas", 0.8);
      await until((game) => Math.abs(game.state.paddle.x - 80) < 2);
      await browser.key(" ");
      await until((game) => !game.state.balls[0].held);
      await moveTo("canvas", 0.02);
      await until((game) => game.phase === "over" || game.state.balls[0].held);
    }

    await until((game) => /Number 1 in the top ten/.test(game.shadowRoot.textContent));
    const replay = JSON.parse(await browser.read((game) => JSON.stringify(game.getReplay())));
    const { ok, outcome, score } = verifyReplay(replay);
    assert.deepEqual([ok, outcome, score > 0], [true, "lost", true]);
    assert.deepEqual(JSON.parse(folder.read("highscores.json")).boards[0].entries.map((entry) => entry.score), [score]);
  },
);
