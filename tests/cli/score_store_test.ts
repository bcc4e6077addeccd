import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createRandom, nextFraction } from "../../core/math/random.ts";
import { addScore, boardFor, createScoreTable, formatScores, LATEST_RULES, parseScores, topScores } from "../../mod.ts";
import { botGame, levelsOf, SEED } from "../core/replay/samples.ts";
import { CLI_ARGS, run } from "../support/cli.ts";
import { assertExit, gameServer, listen, post, session } from "./session.ts";

const WRITER = fileURLToPath(new URL("endless_writer.ts", import.meta.url));

/** Some 20 KB. */
const FULL = formatScores(
  Array.from({ length: 100 }).reduce(
    (table, _, index) =>
      addScore(table, { ...boardFor({ mode: "shuffle" }), rules: 1 + index % 10 }, { name: "Ada", score: index }).table,
    createScoreTable(),
  ),
);

/** Root may write anywhere, unless it gives up that power. */
function asOrdinaryUser(args, cwd) {
  const command = [Deno.execPath(), ...CLI_ARGS, ...args];
  if (Deno.uid() === 0) command.unshift("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override");
  return run(command[0], command.slice(1), { cwd });
}

Deno.test("50 writers at once, command and server mixed, lose no entry of the top ten", async () => {
  using user = session();
  await using server = await listen(await gameServer(user));
  // Four boards have room for all their writers, so that any lost write shows. Fourteen contest the last.
  const boards = [["shuffle", "easy"], ["shuffle", "hard"], ["invasion", "easy"], ["invasion", "hard"], [
    "campaign",
    "easy",
  ]];
  const writers = Array.from({ length: 50 }, (_, index) => {
    const [mode, difficulty] = boards[Math.min(4, Math.floor(index / 9))];
    const replay = index % 2 ? botGame({ rules: LATEST_RULES, mode, difficulty, seed: index }) : undefined;
    return { mode, difficulty, replay, name: `P${index}`, score: replay?.result.score ?? index * 10 };
  });
  const commands = writers.filter(({ replay }) => !replay).map(({ name, score, mode, difficulty }) => {
    const levels = mode === "campaign" ? " --levels level.txt" : "";
    return user.exits(0, `scores add ${name} ${score} --mode ${mode} --difficulty ${difficulty}${levels}`);
  });
  // Commands are slow to start, so the requests wait until the first is through and the rest are writing.
  await Promise.race(commands);
  const requests = writers.filter(({ replay }) => replay).map(async ({ name, replay }) => {
    assert.ok([200, 201].includes((await post(server.url, name, replay)).status));
  });
  await Promise.all([...commands, ...requests]);

  const { table } = parseScores(user.read("highscores.json"));
  for (const [mode, difficulty] of boards) {
    const own = writers.filter((writer) => writer.mode === mode && writer.difficulty === difficulty);
    const entries = topScores(table, boardFor({ rules: LATEST_RULES, mode, difficulty, levels: levelsOf() }));
    assert.deepEqual(
      entries.map(({ score }) => score),
      own.map(({ score }) => score).sort((a, b) => b - a).slice(0, 10),
    );
  }
});

Deno.test("200 writers killed at random moments leave the file whole and unlocked", async () => {
  const random = createRandom(SEED);
  let killedMidWrite = 0;
  // Writers of one file would mostly be killed while they wait for the lock, so each lane has its own.
  async function lane() {
    using user = session({ "highscores.json": FULL });
    for (let turn = 0; turn < 50; turn++) {
      const args = [...CLI_ARGS.slice(0, -1), WRITER, user.path("highscores.json")];
      const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
      let printed = "";
      let killing;
      for await (const chunk of child.stdout.pipeThrough(new TextDecoderStream())) {
        printed += chunk;
        killing ??= setTimeout(nextFraction(random) * 10).then(() => child.kill("SIGKILL"));
      }
      assert.equal((await child.status).signal, "SIGKILL");
      const { table, error } = parseScores(user.read("highscores.json"));
      assert.equal(error, undefined);
      assert.equal(table.boards.flatMap(({ entries }) => entries).length, 100);
      const unannounced = table.boards[0].entries[0].score - Number(printed.trim().split("\n").at(-1));
      assert.ok(unannounced === 0 || unannounced === 1);
      if (user.names().includes("highscores.json.tmp")) killedMidWrite++;
    }
    await user.exits(0, "scores add Bo 1");
    assert.deepEqual(user.names(), ["highscores.json", "highscores.json.lock", "level.txt"]);
  }
  await Promise.all([lane(), lane(), lane(), lane()]);
  assert.ok(killedMidWrite > 0);
});

Deno.test("a disk with no room gets a clear error and loses nothing", async () => {
  using user = session({ "highscores.json": FULL });
  // Fills Deno's own caches, which the limit would also stop.
  await user.exits(0, "scores list");
  const script = 'trap "" XFSZ; ulimit -f 8; exec "$@"';
  const args = ["-c", script, "sh", Deno.execPath(), ...CLI_ARGS, "scores", "add", "Bo", "1"];
  const { stderr } = assertExit(await run("sh", args, { cwd: user.root }), 2);
  assert.match(stderr, /cannot write highscores\.json: .*too large/i);
  assert.equal(user.read("highscores.json"), FULL);
  assert.deepEqual(user.names(), ["highscores.json", "highscores.json.lock", "level.txt"]);
});

Deno.test("a read-only folder gets a clear error, loses nothing, and can still be listed", async () => {
  for (const lock of [{}, { "highscores.json.lock": "" }]) {
    using user = session({ "highscores.json": FULL, ...lock });
    Deno.chmodSync(user.root, 0o555);
    try {
      const { stderr } = assertExit(await asOrdinaryUser(["scores", "add", "Bo", "1"], user.root), 2);
      assert.match(stderr, /cannot write highscores\.json: permission denied/);
      assertExit(await asOrdinaryUser(["scores", "list"], user.root), 0);
      assert.equal(user.read("highscores.json"), FULL);
    } finally {
      Deno.chmodSync(user.root, 0o755);
    }
  }
});

Deno.test("a lock file that only another user may write does not shut this one out", async () => {
  using user = session({ "highscores.json.lock": "" });
  Deno.chmodSync(user.path("highscores.json.lock"), 0o444);
  assertExit(await asOrdinaryUser(["scores", "add", "Bo", "1"], user.root), 0);
});

Deno.test("a write goes through a link, even to a file yet to be made, and keeps the file's mode", async () => {
  using user = session();
  Deno.symlinkSync("shared/real.json", user.path("highscores.json"));
  await user.exits(0, "scores add Ada 1");
  Deno.chmodSync(user.path("shared/real.json"), 0o666);
  await user.exits(0, "scores add Bo 1");
  assert.equal(user.boards("shared/real.json")[0].entries.length, 2);
  assert.equal(Deno.statSync(user.path("shared/real.json")).mode & 0o777, 0o666);
});
