// The command says what it has done, and blames the right thing.
import assert from "node:assert/strict";
import { parseLevels } from "../../mod.ts";
import { sketch } from "../core/levels/reading.ts";
import { botGame, LEVEL, scriptedGame } from "../core/replay/samples.ts";
import { CLI_ARGS, ROOT, run, startPlay } from "../support/cli.ts";
import { background } from "../support/desktop.ts";
import { eventually } from "../support/page.ts";
import { session } from "./session.ts";

Deno.test("an entry that an addition or an import pushes out of the top ten is named", async () => {
  using user = session({
    "ten.txt": [..."ABCDEFGHIJ"].map((name, at) => `${name} ${100 - at}\n`).join(""),
    "one.txt": "Y 200",
  });
  assert.equal((await user.exits(0, "scores import ten.txt")).stderr, "");
  assert.match((await user.exits(0, "scores add X 500")).stderr, /^J, with 91, drops out of the top ten/);
  assert.match((await user.exits(0, "scores import one.txt")).stderr, /^I, with 92, drops out/);
});

Deno.test("a writer says that it is waiting for the lock, and then goes on", async () => {
  using user = session();
  const lock = await Deno.open(user.path("highscores.json.lock"), { create: true, write: true });
  await lock.lock(true);
  const args = [...CLI_ARGS, "scores", "add", "Ada", "5"];
  const writer = new Deno.Command(Deno.execPath(), {
    args,
    cwd: user.root,
    env: { BREAKOUT_SCORES: "" },
    stdout: "null",
    stderr: "piped",
  }).spawn();
  const reader = writer.stderr.getReader();
  const { value } = await reader.read();
  lock.close();
  assert.match(new TextDecoder().decode(value), /Waiting .*highscores\.json\.lock/);
  assert.equal((await writer.status).code, 0);
  await reader.cancel();
});

Deno.test("a board takes the new name of its level, and an import leaves it", async () => {
  using user = session();
  await user.exits(0, "scores add Ada 5 --levels level.txt");
  await user.exits(0, "scores export --out old.csv");
  user.write("level.txt", LEVEL.replace("Orchard", "Grove"));
  await user.exits(0, "scores add Bo 6 --levels level.txt");
  user.write("old.csv", user.read("old.csv").replace("Ada", "Cy"));
  await user.exits(0, "scores import old.csv");
  assert.deepEqual(user.boards().map(({ title, entries }) => [title, entries.length]), [["Grove", 3]]);
});

Deno.test("replay tells of cheats, and an import of the verified marks that it keeps", async () => {
  const cheated = scriptedGame(2, (tick) => tick === 1 ? { cheat: "life" } : { quit: true });
  using user = session({ "a.replay.json": cheated, "b.replay.json": botGame() });
  assert.match(
    (await user.exits(0, "replay .")).stdout,
    /a\.replay\.json: quit with cheats.*\n.*b\.replay\.json: \w+,/,
  );
  await user.exits(0, "scores submit b.replay.json --name Ada --file other.json");
  assert.match((await user.exits(0, "scores import other.json")).stderr, /1 score marked as verified will keep/);
});

Deno.test("exported CSV ends its rows in CRLF", async () => {
  using user = session();
  await user.exits(0, "scores add Ada 5");
  assert.match((await user.exits(0, "scores export --format csv")).stdout, /^rank,[^\r\n]*\r\n1,Ada,[^\r\n]*\r\n$/);
});

Deno.test("a clone's tasks read /dev/stdin and write /dev/null", async () => {
  using user = session();
  const task = (line) =>
    run("sh", ["-c", `cat '${user.path("level.txt")}' | '${Deno.execPath()}' task -q ${line}`], { cwd: ROOT });
  assert.match((await task("lint-levels /dev/stdin")).stdout, /^1 level in 1 file/);
  const { code, stdout, stderr } = await task("record /dev/stdin --out /dev/null");
  assert.deepEqual([code, stderr, /^Recorded/.test(stdout)], [0, "", true]);
});

Deno.test("--update names the file and the field that is nested too deep", async () => {
  const deep = JSON.stringify(botGame()).replace("{", `{"extra":${"[".repeat(1e5)}${"]".repeat(1e5)},`);
  using user = session({ "a.replay.json": deep });
  assert.match((await user.exits(1, "replay a.replay.json --update")).stdout, /a\.replay\.json: .*"extra" is nested/);
});

Deno.test("a long recording shows how far it has got", async () => {
  using user = session({ "hard.txt": `${new Array(100).fill(999).join(" ")}\n`.repeat(100) });
  const args = [...CLI_ARGS, "record", "hard.txt", "--out", "a.replay.json"];
  await using recorder = background(Deno.execPath(), args, { cwd: user.root, stderr: "piped" });
  const reader = recorder.stderr.getReader();
  assert.match(new TextDecoder().decode((await reader.read()).value), /has played \d+:\d\d.*\d+ bricks left/);
  await reader.cancel();
});

Deno.test("convert --legend says what another game's symbols mean, in any kind of file", async () => {
  using user = session({ "a.json": "[[1, -1, 7]]", "b.txt": "legend: 7 = 2\n1 -1 7" });
  const legends = ["1 = unbreakable", "-1=empty", "7 = super", "z = 2"].flatMap((line) => [`--legend=${line}`]);
  const { stderr } = await user.exits(0, ["convert", "a.json", "b.txt", "--out", "out", ...legends]);
  assert.equal(stderr, 'warning: --legend: no grid uses "z"\n');
  assert.deepEqual(["a", "b"].map((name) => sketch(parseLevels(user.read(`out/${name}.txt`)).levels[0])), [
    "# - *",
    "# - 2",
  ]);
  assert.match(
    (await user.exits(2, ["convert", "a.json", "--out", "out", "--legend", "1 = supper"])).stderr,
    /--legend: .*did you mean "super"/,
  );
});

Deno.test("a folder's backups, score files and exports are no levels", async () => {
  const leftovers = Object.fromEntries(
    ["#1.txt#", "1.txt.bak", "1.txt~", "1.txt.tmp"].map((name) => [`set/${name}`, "22"]),
  );
  using user = session({ "set/1.txt": "11", ...leftovers });
  for (const line of ["add Ada 5", "export --out set/all.csv", "export --out set/copy.txt"]) {
    await user.exits(0, `scores ${line} --file set/league`);
  }
  assert.deepEqual((await user.json(0, "lint set")).files.map(({ levels }) => levels), [1]);
});

Deno.test("play waits for a file's error to be mended, but not for a path that is not there", async () => {
  using user = session({ "level.txt": "boss: maybe\n11" });
  await using server = await startPlay(["level.txt"], { cwd: user.root });
  const playable = async () =>
    JSON.parse(/id="edition">(.*)</.exec(await (await fetch(server.url)).text())[1]).levels.length;
  assert.equal(await playable(), 0);
  user.write("level.txt", LEVEL);
  await eventually(playable);
  assert.match((await user.exits(2, "play levle.txt --no-open --port 0")).stderr, /levle\.txt: no such file/);
});
