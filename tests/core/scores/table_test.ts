import assert from "node:assert/strict";
import * as fc from "fast-check";
import { entryOfReplay } from "../../../core/scores/entries.ts";
import { addScore, boardFor, createScoreTable, topScores } from "../../../mod.ts";
import { botGame, EDITED_LEVEL, LEVEL, levelsOf, scriptedGame, SEED } from "../replay/samples.ts";

const board = boardFor({ levels: levelsOf() });
const DATE = "2026-01-31";

function storedName(name) {
  return topScores(addScore(createScoreTable(), board, { name, score: 1 }).table, board)[0].name;
}

Deno.test("a board is the best ten, the earlier first on a tie", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(8), { maxLength: 30, size: "max" }), (scores) => {
      let table = createScoreTable();
      const all = [];
      for (const [index, score] of scores.entries()) {
        const [name, before] = [`P${index}`, structuredClone(table)];
        const placing = addScore(table, board, { name, score });
        assert.deepEqual(table, before);
        all.push({ name, score });
        const best = all.toSorted((one, other) => other.score - one.score).slice(0, 10).map((entry) => entry.name);
        table = placing.table;
        assert.deepEqual(topScores(table, board).map((entry) => entry.name), best);
        assert.equal(placing.rank, best.indexOf(name) + 1 || null);
      }
    }),
    { seed: SEED },
  );
});

Deno.test("rules, mode, difficulty and level set each make a board of their own", () => {
  const { table } = addScore(createScoreTable(), board, { name: "Ada", score: 1 });
  const others = [
    { ...board, rules: 2 },
    boardFor(),
    boardFor({ mode: "shuffle" }),
    boardFor({ levels: levelsOf(), difficulty: "hard" }),
    boardFor({ levels: levelsOf(EDITED_LEVEL) }),
    boardFor({ levels: levelsOf(LEVEL + LEVEL) }),
  ];
  for (const other of others) assert.deepEqual(topScores(table, other), []);
  assert.equal(boardFor({ mode: "shuffle" }).set, "generated");
  assert.equal(board.title, "Orchard");
});

Deno.test("a level's name and the way it was saved do not change its board", () => {
  assert.equal(boardFor({ levels: levelsOf("name: Other\r\n1,2,2,1\r\n1,1,1,1") }).set, board.set);
});

Deno.test("names in any script work, up to 32 characters", () => {
  for (const name of ["李雷", "مريم", "अर्जुन", "می‌خواهم", "👩‍👩‍👧", "🧱".repeat(32), "<b>&'\""]) {
    assert.equal(storedName(name), name);
  }
  assert.equal(storedName("  Jose\u0301 \n Luis "), "José Luis");
});

Deno.test("a bad name or score is refused", () => {
  for (const name of ["", " ", "\u200b", "\u3164", "x".repeat(33), "\x1b[2J", "a\u202eb", "\ud800", 7]) {
    assert.throws(() => storedName(name), { name: "RangeError", message: /the name/ });
  }
  for (const score of [-1, 1.5, NaN, Infinity, 2 ** 53, "7", undefined]) {
    assert.throws(() => addScore(createScoreTable(), board, { name: "Ada", score }), /the score must be/);
  }
});

Deno.test("a game enters once, under whatever name", () => {
  const { table } = addScore(createScoreTable(), board, entryOfReplay(botGame(), "Ada", DATE));
  assert.deepEqual(addScore(table, board, entryOfReplay(botGame(), "Eve", DATE)), { table, rank: 1, duplicate: true });
  assert.equal(addScore(table, board, entryOfReplay(botGame({ seed: 2 }), "Ada", DATE)).duplicate, false);
});

Deno.test("a cheated or unfinished game gives no entry", () => {
  const cheated = scriptedGame(2, (tick) => tick === 1 ? { cheat: "life" } : { quit: true });
  assert.throws(() => entryOfReplay(cheated, "Ada", DATE), /cheat/);
  assert.throws(() => entryOfReplay(scriptedGame(2), "Ada", DATE), /unfinished/);
});
