// What a GET waits while eight clients repeat a request that is dear to answer.
import { join } from "node:path";
import { autoplay } from "../../core/bot/autoplay.ts";
import { toTicks } from "../../core/engine/field.ts";
import type { Input } from "../../core/engine/input.ts";
import { createGame } from "../../core/game/create_game.ts";
import { resumeGame } from "../../core/game/resume.ts";
import type { GameOptions } from "../../core/game/setup.ts";
import { parseLevels } from "../../core/levels/read/parse.ts";
import { percentile } from "../../core/math/statistics.ts";
import type { Replay } from "../../core/replay/replay.ts";
import { boardFor } from "../../core/scores/board_for.ts";
import { formatScores } from "../../core/scores/file.ts";
import { createScoreTable } from "../../core/scores/table.ts";
import { nextTurn } from "../../server/turns.ts";
import { markdownTable } from "../markdown_table.ts";
import { peakMegabytes, spawnMeasured, urlOfServer } from "./command.ts";

const CLIENTS = 8;
const SECONDS = 3;
const LEVEL = `${"1".repeat(100)}\n`.repeat(100);
const { levels } = parseLevels(LEVEL);

function scripted(ticks: number, input: Input, options: GameOptions = { levels }): Replay {
  const game = createGame(options);
  while (game.state.tick < ticks - 1) game.step(input);
  game.step({ quit: true });
  return game.toReplay();
}

/** Each gives the body of a POST, or none for a GET of the whole table. */
function dearRequests(): Record<string, (count: number) => unknown> {
  const brief = scripted(2, {});
  const idle = scripted(toTicks(6 * 3600), {});
  const jumping = scripted(1200, { cheat: 1 });
  const won = autoplay({ mode: "shuffle" }).toReplay();
  const copies = Array.from({ length: 50 }, (_, at) => {
    const game = resumeGame(won, { tick: won.result.ticks - 1 });
    game.step({ target: 2 * at });
    return game.toReplay();
  });
  const by = (replay: Replay): unknown => ({ name: "Eve", replay });
  return {
    "a name of 80,000 combining marks": () => ({ name: `a${"\u0301\u0316".repeat(40_000)}`, replay: brief }),
    "a level jump on every tick, called honest": () =>
      by({ ...jumping, result: { ...jumping.result, cheated: false } }),
    "six idle hours claimed, with no checkpoints": () => by({ ...idle, checkpoints: [] }),
    "six idle hours of inputs behind a short game": () => by({ ...brief, inputs: idle.inputs }),
    "six true idle hours": () => by(idle),
    "copies of one won game": (count) => by(copies[count % copies.length]),
    "a GET of all 1,000 boards": () => undefined,
  };
}

function largeTable(): string {
  const entry = { name: "Ada Lovelace", score: 5, level: 1, seconds: 9, date: "2026-01-31", verified: true };
  const boards = Array.from(
    { length: 1000 },
    (_, set) => ({ ...boardFor(), set: `${set}`, entries: new Array(10).fill(entry) }),
  );
  return formatScores({ ...createScoreTable(), boards });
}

async function measure(folder: string, bodyOf: (count: number) => unknown): Promise<string[]> {
  await Deno.writeTextFile(join(folder, "scores.json"), largeTable());
  const server = spawnMeasured(
    ["play", "level.txt", "--file", "scores.json", "--port", "0", "--no-open"],
    folder,
    "piped",
  );
  const peak = peakMegabytes(server);
  const url = `${await urlOfServer(server)}scores`;
  const bodies = Array.from({ length: CLIENTS }, (_, count) => JSON.stringify(bodyOf(count)));
  const endsAt = performance.now() + SECONDS * 1000;
  const statuses = new Set<number>();
  const clients = bodies.map(async (body) => {
    while (performance.now() < endsAt) {
      // The rate limit may close the connection before the body is out.
      const response = await fetch(url, { method: body ? "POST" : "GET", body }).catch(() => undefined);
      await response?.arrayBuffer();
      if (response) statuses.add(response.status);
    }
  });
  const waits: number[] = [];
  while (performance.now() < endsAt) {
    const start = performance.now();
    await (await fetch(`${url}?set=7`)).arrayBuffer();
    waits.push(performance.now() - start);
    await nextTurn();
  }
  await Promise.all(clients);
  server.kill();
  return [
    [...statuses].sort().join(", "),
    percentile(waits, 50).toFixed(0),
    Math.max(...waits).toFixed(0),
    String(await peak),
  ];
}

export async function benchServer(): Promise<void> {
  const folder = await Deno.makeTempDir();
  const rows: string[][] = [];
  try {
    await Deno.writeTextFile(join(folder, "level.txt"), LEVEL);
    for (const [name, bodyOf] of Object.entries(dearRequests())) rows.push([name, ...await measure(folder, bodyOf)]);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
  console.log(markdownTable(["eight clients repeat", "they get", "median GET, ms", "slowest", "peak MB"], rows));
}
