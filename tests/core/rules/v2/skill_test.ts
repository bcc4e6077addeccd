import assert from "node:assert/strict";
import { createScene } from "../../../../core/testing.ts";
import { createBot } from "../../../../mod.ts";
import {
  ACTION,
  ASIDE,
  count,
  kindsOf,
  land,
  miss,
  only,
  seconds,
  SPEED,
  strike,
  ticksUntil,
  volley,
} from "../../staging.ts";
import { scene2 } from "./scenes.ts";

const ROW = "1-1-1-1-1-1-1-1-1-1-9";
const pointsOf = (events) => events.reduce((sum, { points }) => sum + points, 0);

Deno.test("each brick between two touches of the paddle raises the multiplier, up to 8", () => {
  const scene = scene2(`${"9-".repeat(10)}9\n${ROW}`);
  const points = Array.from({ length: 9 }, (_, at) => pointsOf(strike(scene, 1, 2 * at)));
  assert.deepEqual(points, [100, 200, 300, 400, 500, 600, 700, 800, 800]);
  assert.deepEqual(kindsOf(only(scene.events, "combo-raised")).join(""), "2345678");
  assert.equal(scene.state.combo, 8);
  land(scene);
  assert.deepEqual([scene.state.combo, pointsOf(strike(scene, 1, 18))], [1, 100]);
});

Deno.test("a grab and a lost life end the combo too", () => {
  for (const end of [(scene) => land(scene.give("grab")), miss]) {
    const scene = scene2(ROW);
    for (const column of [0, 2]) strike(scene, 0, column);
    end(scene);
    assert.equal(scene.state.combo, 1);
  }
});

Deno.test("invasion, shuffle and survival keep version 1's points", () => {
  for (const mode of ["invasion", "shuffle", "survival"]) {
    const scene = createScene("", { rules: 2, mode });
    const events = scene.run(seconds(40), createBot().input);
    assert.ok(scene.state.score > 0);
    for (const { points, brick } of only(events, "brick-destroyed").filter(({ brick }) => brick.kind === "plain")) {
      assert.equal(points, 100 * brick.toughness);
    }
    assert.deepEqual([count(events, "combo-raised"), count(events, "tally")], [0, 0]);
  }
});

/** Two hits give a par of 14 + 2 × 0.45 seconds, which rounds to 15. */
function finish(playSeconds, losesLife) {
  const scene = scene2(`2----\nname: Next\n${ASIDE}`);
  scene.run(seconds(30));
  if (losesLife) miss(scene);
  for (let tick = 0; tick < seconds(playSeconds) - 5; tick++) scene.placeBall({ x: 99, y: 70, vx: 0, vy: -1 }).run(1);
  for (let hit = 0; hit < 2; hit++) strike(scene, 0, 0);
  return scene;
}

Deno.test("the tally has a bonus for speed and one for losing no life, and waiting to serve does not count", () => {
  const { state } = finish(3, false);
  // 1.5 × 15 rounds to 23.
  const [speedBonus, flawlessBonus] = [(23 - 3) * 200, 15 * 50];
  assert.deepEqual(state.tally, {
    seconds: 3,
    par: 15,
    speedBonus,
    flawlessBonus,
    stars: 3,
    points: 200 + speedBonus + flawlessBonus,
  });
  assert.equal(state.score, state.tally.points);
  assert.deepEqual([finish(3, true).state.tally.stars, finish(3, true).state.tally.flawlessBonus], [2, 0]);
});

Deno.test("a slow level with a lost life has one star and no bonus", () => {
  const scene = scene2("0 0 999 1");
  miss(scene);
  // Par is 14 + (4 + 1) × 0.45 seconds, and a thousand hits at four ticks each take twice that.
  while (scene.brickAt(0, 2)) strike(scene, 0, 2), volley(scene).run(3);
  strike(scene, 0, 3);
  const { par, speedBonus, flawlessBonus, stars } = scene.state.tally;
  assert.deepEqual([par, speedBonus, flawlessBonus, stars, scene.state.outcome], [16, 0, 0, 1, "won"]);
});

Deno.test("the tally lasts 2.8 s, and the action skips it only after the first", () => {
  assert.equal(ticksUntil(finish(1), "level-start"), seconds(2.8));
  const scene = finish(1);
  assert.equal(ticksUntil(scene, "level-start", ACTION), seconds(1));
  assert.deepEqual([scene.state.level, scene.state.tally, scene.state.balls[0].held], [2, null, true]);
});

Deno.test("with six bricks left the ball bends to them and cuts through, and hidden ones show", () => {
  const scene = scene2(`9~9-99-9--\n${"----------\n".repeat(3)}1---------\n----------\n**********\n**********`);
  assert.equal(count(strike(scene, 7, 5), "finale"), 0);
  assert.equal(count(strike(scene, 4, 0), "finale"), 1);
  assert.ok(scene.state.finale && scene.state.bricks.every(({ visible }) => visible));
  // Straight up from here, it would meet nothing.
  const events = scene.placeBall({ x: 92, y: 60, vx: 0, vy: -SPEED }).run(seconds(1.2));
  assert.deepEqual(only(events, "brick-destroyed")[0].brick.column, 7);
});

Deno.test("a small level is not all finale", () => {
  const scene = scene2("1-1-1");
  for (const column of [0, 2]) strike(scene, 0, column);
  assert.equal(scene.state.finale, false);
});

Deno.test("leaving by the door earns one star and no bonus", () => {
  const scene = volley(scene2(ASIDE)).give("exit");
  scene.runUntil("tally", { target: 0 });
  assert.deepEqual([scene.state.tally.stars, scene.state.score], [1, 0]);
});
