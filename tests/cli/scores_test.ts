import assert from "node:assert/strict";
import { addScore, boardFor, createScoreTable, formatScores } from "../../mod.ts";
import { botGame, levelsOf, scriptedGame, withResult } from "../core/replay/samples.ts";
import { CONTROLS, session } from "./session.ts";

const [CAMPAIGN, SHUFFLE] = [boardFor({ rules: 2 }), boardFor({ rules: 2, mode: "shuffle" })];

function fileOf(...rows) {
  const add = (table, [board, name, score]) => addScore(table, board, { name, score }).table;
  return { "highscores.json": formatScores(rows.reduce(add, createScoreTable())) };
}

const THREE = fileOf([CAMPAIGN, "Ada", 300], [CAMPAIGN, "Bo", 200], [SHUFFLE, "Ada", 100]);
const namesOn = (boards) => boards.map(({ entries }) => entries.map(({ name }) => name).join());

Deno.test("add takes the campaign on medium unless flags pick a board, and list filters by them", async () => {
  using user = session();
  assert.deepEqual(await user.json(0, "scores list"), { version: 1, boards: [] });
  await user.exits(0, "scores add Ada 100");
  assert.match((await user.exits(0, "scores add 李雷 200")).stdout, /number 1/);
  await user.exits(0, "scores add Bo 5 --levels level.txt --difficulty hard");
  const { boards } = await user.json(0, "scores list");
  assert.deepEqual(namesOn(boards), ["李雷,Ada", "Bo"]);
  const { entries, ...board } = boards[0];
  assert.deepEqual([board, entries[0].verified], [CAMPAIGN, false]);
  for (const flags of ["--difficulty hard", "--levels level.txt", `--set ${boards[1].set.slice(0, 8)}`]) {
    assert.deepEqual(namesOn((await user.json(0, `scores list ${flags}`)).boards), ["Bo"]);
  }
  assert.match((await user.exits(0, "scores list")).stdout, /Orchard \(campaign, hard[^]*1 +Bo +5/);
});

Deno.test("the file is --file, else BREAKOUT_SCORES, else highscores.json", async () => {
  using user = session();
  const env = { BREAKOUT_SCORES: "env.json" };
  await user.exits(0, "scores add Ada 1 --file new/flag.json", { env });
  await user.exits(0, "scores add Bo 1", { env });
  assert.deepEqual(namesOn([...user.boards("new/flag.json"), ...user.boards("env.json")]), ["Ada", "Bo"]);
  assert.ok(!user.names().includes("highscores.json"));
});

Deno.test("submit enters a true, finished, honest game, once", async () => {
  const good = botGame();
  using user = session({
    good,
    forged: withResult(good, { score: 999_999 }),
    unfinished: scriptedGame(9),
    cheat: scriptedGame(2, (tick) => tick === 1 ? { cheat: "life" } : { quit: true }),
  });
  for (
    const [file, cause] of Object.entries({ forged: /not verify/, unfinished: /is unfinished/, cheat: /cheat keys/ })
  ) {
    assert.match((await user.exits(1, `scores submit ${file} --name Eve`)).stderr, cause);
  }
  await user.exits(0, "scores submit good --name Ada");
  assert.equal((await user.json(0, "scores submit good --name Eve")).duplicate, true);
  const [{ set, entries }] = user.boards();
  assert.equal(set, boardFor({ levels: levelsOf() }).set);
  assert.deepEqual(entries.map(({ name, score, verified }) => [name, score, verified]), [[
    "Ada",
    good.result.score,
    true,
  ]]);
});

Deno.test("remove and clear do nothing without --yes where nobody can be asked", async () => {
  using user = session(THREE);
  for (const line of ["scores remove Ada", "scores clear"]) {
    assert.match((await user.exits(2, line, { input: "y\n" })).stderr, /--yes/);
  }
  assert.equal(user.read("highscores.json"), THREE["highscores.json"]);
});

Deno.test("remove and clear take only what was named", async () => {
  const cases = {
    "remove Ada": ["Bo"],
    "remove Ada 100": ["Ada,Bo"],
    "remove --rank 1 --mode campaign": ["Bo", "Ada"],
    "clear --mode campaign": ["Ada"],
    "clear": [],
  };
  for (const [line, left] of Object.entries(cases)) {
    using user = session(THREE);
    await user.exits(0, `scores ${line} --yes`);
    assert.deepEqual(namesOn(user.boards()), left, line);
  }
  using user = session(THREE);
  assert.match((await user.exits(2, "scores remove --rank 1 --yes")).stderr, /2 boards/);
  assert.match((await user.exits(2, "scores remove Eve --yes")).stderr, /no score by "Eve"/);
});

Deno.test("a damaged file is never overwritten, and the message says what to do", async () => {
  const cut = THREE["highscores.json"].slice(0, 200);
  const cases = [
    ...["add Bo 1", "list", "clear --yes", "import list.txt", "export"].map((line) => [cut, line]),
    ...["", "\0\0\0\0", '{"version":2}'].map((text) => [text, "add Bo 1"]),
  ];
  for (const [text, line] of cases) {
    using user = session({ "highscores.json": text, "list.txt": "1 Bo 5" });
    assert.match((await user.exits(2, `scores ${line}`)).stderr, /highscores\.json: .*move it away/);
    assert.equal(user.read("highscores.json"), text);
  }
});

Deno.test("an export, as JSON or CSV, imports to the same boards, and a second time adds nothing", async () => {
  using user = session(THREE);
  for (const out of ["out.json", "out.csv"]) {
    await user.exits(0, `scores export --out ${out}`);
    const line = `scores import ${out} --file ${out}.copy`;
    assert.deepEqual(await user.json(0, line), { version: 1, read: 3, added: 3, known: 0, missed: 0 });
    assert.deepEqual(await user.json(0, line), { version: 1, read: 3, added: 0, known: 3, missed: 0 });
    assert.deepEqual(user.boards(`${out}.copy`), user.boards());
  }
  await user.exits(2, "scores export --format csv --out ./highscores.json");
});

Deno.test("an import with a bad row imports nothing", async () => {
  using user = session();
  const { stderr } = await user.exits(2, "scores import -", { input: "name,score\nAda,5\nBo,lots\n" });
  assert.match(stderr, /line 3: .*"lots".*Nothing was imported/);
  assert.deepEqual(user.names(), ["level.txt"]);
});

Deno.test("a board's title stays text in the terminal", async () => {
  using user = session(fileOf([{ ...SHUFFLE, title: "\x1b[2J\x9b\u202e\r" }, "Ada", 1]));
  for (const line of ["list", "list --format json", "export", "export --format csv", "add Bo 1 --mode shuffle"]) {
    assert.doesNotMatch((await user.exits(0, `scores ${line}`)).stdout.replaceAll("\r\n", "\n"), CONTROLS, line);
  }
  assert.doesNotMatch((await user.exits(2, "scores clear")).stderr, CONTROLS);
  assert.doesNotMatch((await user.exits(2, "scores add \x9b2J 1")).stderr, CONTROLS);
});
