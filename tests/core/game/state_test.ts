import assert from "node:assert/strict";
import { createBot, createGame, parseLevels, verifyReplay } from "../../../mod.ts";

const LEVEL =
  "boss: yes\nstreak: yes\ndescent: 3s\ndrop-rate: 100%\n1?*+%~L#=2\n1111111111\ndrops:\n----------\n7777777777";

/** Overwrites everything that can be reached from `value`, as far as it lets itself be. */
function scribble(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    scribble(value[key]);
    Reflect.set(value, key, 0);
    Reflect.deleteProperty(value, key);
  }
  if (Array.isArray(value)) Reflect.set(value, "length", 0);
}

Deno.test("nothing that a game hands out or was given can be used to change it", () => {
  const levels = structuredClone(parseLevels(LEVEL).levels);
  const [touched, untouched] = [createGame({ levels }), createGame({ levels })];
  scribble(levels);
  const bot = createBot();
  for (let tick = 0; tick < 1500; tick++) {
    const input = bot.input(untouched.state);
    const events = touched.step(input);
    assert.deepEqual(events, untouched.step(input));
    scribble(events);
    scribble(touched);
    if (tick % 50 !== 0) continue;
    scribble(touched.toReplay());
    assert.deepEqual({ ...touched.state }, { ...untouched.state });
  }
  assert.deepEqual(touched.toReplay(), untouched.toReplay());
});

Deno.test("what was read from the state is a snapshot, and does not change under the reader", () => {
  const game = createGame({ levels: parseLevels(LEVEL).levels });
  const read = { ...game.state };
  const copy = structuredClone(read);
  for (let tick = 0; tick < 600; tick++) game.step({ action: true, target: 30 });
  assert.deepEqual(read, copy);
});

Deno.test("level starts a game there, or at the last, as practice whose replay verifies", () => {
  for (const [level, reached] of [[1, 1], [14, 14], [99, 50]]) {
    const { state, toReplay } = createGame({ rules: 2, level });
    assert.deepEqual([state.level, state.cheated, state.balls[0].held, verifyReplay(toReplay()).ok], [
      reached,
      true,
      true,
      true,
    ]);
  }
  assert.throws(() => createGame({ level: 0 }), { name: "RangeError", message: /level must be/ });
});
