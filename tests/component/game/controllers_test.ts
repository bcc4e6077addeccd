// Controllers by themselves, on a host that is no game and in no browser.
import assert from "node:assert/strict";
import { Keyboard } from "../../../component/game/controllers/keyboard.ts";
import { Loop } from "../../../component/game/controllers/loop.ts";
import { Controls } from "../../../component/game/controls.ts";
import { PadReader } from "../../../component/game/pad_reader.ts";
import { RULES_1 } from "../../../core/rules/v1/rules.ts";

function hostIn(view) {
  const controllers = [];
  return Object.assign(new EventTarget(), {
    isConnected: true,
    ownerDocument: { defaultView: Object.assign(new EventTarget(), view) },
    matches: () => false,
    addController: (controller) => controllers.push(controller),
    call: (hook) => controllers.forEach((controller) => controller[hook]?.()),
  });
}

Deno.test("the loop runs 120 ticks a second at its speed, caps a long gap, and stops when it is not wanted", () => {
  let frame, ticks = 0, wanted = "frames";
  const host = hostIn({ requestAnimationFrame: (job) => frame = job, cancelAnimationFrame: () => frame = undefined });
  new Loop(host, { wants: () => wanted, speed: () => 2, before() {}, tick: () => ticks++, after() {} });
  host.call("hostUpdated");
  for (let time = 0; time <= 1000; time += 62.5) frame(time);
  assert.equal(ticks, 240);
  frame(60_000);
  assert.equal(ticks, 240 + 24);
  wanted = undefined;
  host.call("hostUpdated");
  assert.equal(frame, undefined);
});

Deno.test("the keyboard steers and obeys while its host is connected, and not after", () => {
  const [host, controls, obeyed] = [hostIn(), new Controls(), []];
  const context = () => ({ flow: { screen: "playing", match: {} }, hasCheats: false, isInDialog: false });
  new Keyboard(host, { controls, context, obey: ({ does }) => obeyed.push(does) });
  const press = (code, key) =>
    host.dispatchEvent(Object.assign(new Event("keydown", { cancelable: true }), { code, key }));
  const move = () => controls.take({ x: 50, width: 18 }, RULES_1).move;
  host.call("hostConnected");
  assert.deepEqual([press("KeyA", "a"), press("Space", " "), press("KeyL", "l")], [false, false, true]);
  assert.deepEqual([move(), obeyed], [-1, ["act"]]);
  host.call("hostDisconnected");
  assert.deepEqual([press("KeyD", "d"), move()], [true, 0]);
});

Deno.test("a stick counts once it has moved, and a button once for each push", () => {
  const reader = new PadReader();
  function read(x, isPressed = false) {
    const { isMoved, lean, pressed } = reader.read([{ index: 0, axes: [x, 0], buttons: [{ pressed: isPressed }] }]);
    return [isMoved, lean, pressed.length];
  }
  assert.deepEqual([read(-1), read(-0.97, true), read(1, true), read(1), read(0.22)], [
    [false, 0, 0],
    [false, 0, 1],
    [true, 1, 0],
    [false, 1, 0],
    [false, 0, 0],
  ]);
});
