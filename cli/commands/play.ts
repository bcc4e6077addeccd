import { campaignOf } from "../../core/game/campaign.ts";
import { MAX_LEVELS } from "../../core/levels/level.ts";
import { MAX_REPLAY_BYTES } from "../../core/replay/replay.ts";
import { toText } from "../../core/text/decode.ts";
import { count, quote } from "../../core/text/wording.ts";
import { listenOn, nodeServerOf } from "../../server/node_server.ts";
import { ScoreEndpoint } from "../../server/score_endpoint.ts";
import { type Command, RULES_FLAG } from "../arguments.ts";
import { causeOf, CliError, onFile } from "../errors.ts";
import { readBytes, STANDARD_INPUT } from "../files.ts";
import { chosenRules, shippedFolder } from "../game_options.ts";
import { elementBundle } from "../installation.ts";
import { showDiagnostics } from "../level_files.ts";
import { ServedLevels } from "../play/served_levels.ts";
import { GameServer } from "../play/server.ts";
import { readReplay, REPLAY_FILES } from "../replay_files.ts";
import { FILE_FLAG, ScoreStore } from "../scores/store.ts";
import { complain, harmless, inform, print } from "../terminal.ts";

const FIRST_PORT = 8000;
const PORTS_TO_TRY = 20;
/** A tab that is still open from the last run comes back within this time, and then no other is opened. */
const RETURN_MILLISECONDS = 1500;
const OPENERS: Readonly<Record<string, string>> = { darwin: "open", windows: "explorer" };

function originOf(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url.origin;
  throw new CliError(`--origin must be a site such as https://example.com, but is ${quote(text)}`);
}

/** Without `--port`, it takes the first free one. */
async function listen(server: GameServer, hostname: string, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? FIRST_PORT;; port++) {
    try {
      return await listenOn(nodeServerOf((request, address) => server.handle(request, address)), hostname, port);
    } catch (error) {
      const isTaken = (error as { code?: string }).code === "EADDRINUSE";
      if (isTaken && wanted === undefined && port < FIRST_PORT + PORTS_TO_TRY) continue;
      throw new CliError(
        `cannot listen on ${hostname}, port ${port}: ${
          isTaken ? "it is in use; choose another with --port" : causeOf(error)
        }`,
      );
    }
  }
}

function openBrowser(url: string): void {
  try {
    new Deno.Command(OPENERS[Deno.build.os] ?? "xdg-open", {
      args: [url],
      stdin: "null",
      stdout: "null",
      stderr: "null",
    })
      .spawn().unref();
  } catch {
    inform("No browser could be opened: go to that address yourself.");
  }
}

/** The text of the replay that the operands name, if they name one. */
async function replayIn(operands: readonly string[]): Promise<string | undefined> {
  const path = operands.find((operand) => REPLAY_FILES.accepts(operand));
  if (path === undefined) return;
  if (operands.length > 1) {
    throw new CliError("play shows one replay, which has its own levels: name nothing beside it");
  }
  await readReplay(path);
  return toText(await readBytes(path, MAX_REPLAY_BYTES));
}

export const play: Command = {
  name: "play",
  operands: "[LEVELS… | REPLAY]",
  operandCount: [0, Infinity],
  about:
    "Serves the game and its score endpoint.\nCheat keys are on, and saving a level starts the game at that level.\nA *.replay.json file opens in the viewer.",
  flags: {
    "port": { value: "N", about: `the port; 0 for any (default: the first free one from ${FIRST_PORT})` },
    "host": { value: "HOST", about: "the address to listen on (default: 127.0.0.1)" },
    "origin": { value: "URL", about: "another site whose pages may use the scores; may be repeated" },
    "level": { value: "N", about: "the level to start at, as practice" },
    "rules": RULES_FLAG,
    "file": FILE_FLAG,
    "no-open": { about: "do not open a browser" },
  },
  example: "breakout play my-level.txt",
  async run(args): Promise<never> {
    if (args.operands.includes(STANDARD_INPUT)) {
      throw new CliError("play watches files, so it cannot read standard input");
    }
    const host = args.text("host") ?? "127.0.0.1";
    const wantedPort = args.integer("port", 0, 65535);
    const origins = args.all("origin").map(originOf);
    const rules = chosenRules(args);
    const choices = { rules: rules.version, level: args.integer("level", 1, MAX_LEVELS) };
    const replay = await replayIn(args.operands);
    const isShipped = args.operands.length === 0 || replay !== undefined;
    const levels = new ServedLevels(isShipped ? [shippedFolder(rules)] : args.operands);
    const store = ScoreStore.of(args);
    const scores = new ScoreEndpoint(store);
    function adoptLevels(): void {
      showDiagnostics(levels.files);
      if (levels.problem) complain(levels.problem);
      // A page of an older release plays the campaign that it came with.
      else scores.accept((played) => isShipped && played !== rules ? campaignOf(played) : levels.playable);
    }
    await levels.load();
    // A path that is wrong from the start is a slip in the command. An error inside a file is about to be mended.
    if (levels.edition.failure) throw new CliError(levels.edition.failure);
    adoptLevels();
    await store.read();

    const bundlePath = await elementBundle();
    const bundle = await onFile("read", bundlePath, () => Deno.readTextFile(bundlePath));
    const server = new GameServer({ host, origins, bundle, levels, scores, choices, replay });
    const port = await listen(server, host, wantedPort);
    const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host.includes(":") ? `[${host}]` : host;
    const url = `http://${name}:${port}/`;
    const doing = replay
      ? "Showing the replay"
      : levels.problem
      ? "Waiting for the mend"
      : `Playing ${count(levels.playable.length, "level")}`;
    print(`${doing} at ${url}`);
    inform(`Scores go to ${harmless(store.path)}. Press Ctrl+C to stop.`);
    if (!args.has("no-open")) {
      const opening = setTimeout(() => openBrowser(url), RETURN_MILLISECONDS);
      server.pages.first.promise.then(() => clearTimeout(opening));
    }

    return levels.watch((before) => {
      adoptLevels();
      if (!levels.problem && levels.edition.levels.join() !== before.levels.join()) {
        inform(`Now playing ${count(levels.playable.length, "level")}`);
      }
      server.pages.announce();
    });
  },
};
