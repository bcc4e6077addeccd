// A phone's fingers and a gamepad, for a page of `openTab`.

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, width: 740, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };
/** Makes a test page as wide as its viewport. */
export const WIDE = "<style>main { width: auto !important }</style>";

/** Real touch events. They carry their own times, so that a busy machine cannot turn a tap into a hold. */
export async function fingersOn(page) {
  const session = await page.createCDPSession();
  const down = new Map();
  let timestamp = Date.now() / 1000;
  async function send(type, touchPoints) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp += 0.05 });
    await page.settle();
    await page.run(0.1);
  }
  const place = (type) => (id, [x, y]) => send(type, [...down.set(id, { id, x, y }).values()]);
  const fingers = {
    down: place("touchStart"),
    move: place("touchMove"),
    up(id) {
      const lifted = down.get(id);
      down.delete(id);
      return send("touchEnd", down.size > 0 ? [lifted] : []);
    },
    wait: (seconds) => void (timestamp += seconds),
    async tap(point) {
      await fingers.down(0, point);
      await fingers.up(0);
    },
  };
  return fingers;
}

/** For `prepare`. No browser can be given a real one, so it is a stand-in that tests set through `pad`. */
export function plugInPad() {
  globalThis.pad = {
    index: 1,
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    reads: 0,
  };
  navigator.getGamepads = () => (pad.reads++, [null, pad]);
}

const PAD_BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Pushes buttons one after another, each for as long as it takes the game to look. */
export async function pushPad(page, ...names) {
  for (const name of names) {
    for (const pressed of [true, false]) {
      await page.evaluate(
        (at, pressed) => void (pad.buttons[at] = { pressed }, pad.reads = 0),
        PAD_BUTTONS[name],
        pressed,
      );
      await page.until(async () => (await clock.frame(0), pad.reads > 2));
    }
  }
}
