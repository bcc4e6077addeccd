// Makes one element's controllers, and connects them.
import { Announcer } from "./controllers/announcer.ts";
import { Content } from "./controllers/content.ts";
import { Controls } from "./controllers/controls.ts";
import { Focus } from "./controllers/focus.ts";
import { Gamepads } from "./controllers/gamepads.ts";
import { Keyboard } from "./controllers/keyboard.ts";
import { Loop } from "./controllers/loop.ts";
import { Pointer } from "./controllers/pointer.ts";
import { Scores } from "./controllers/scores.ts";
import { Session } from "./controllers/session.ts";
import { Settings } from "./controllers/settings.ts";
import { Sound } from "./controllers/sound.ts";
import { Surface } from "./controllers/surface.ts";
import { Visibility } from "./controllers/visibility.ts";
import type { Host } from "./host.ts";
import { type Translate, translator } from "./labels.ts";

/** What the views read and act on. */
export interface App {
  readonly host: Host;
  readonly say: Translate;
  readonly settings: Settings;
  readonly content: Content;
  readonly session: Session;
  readonly scores: Scores;
  readonly announcer: Announcer;
}

export function createApp(host: Host): App {
  const say = translator(host);
  const settings = new Settings(host, say);
  const content = new Content(host, settings);
  const controls = new Controls();
  const session = new Session(host, content, controls);
  const scores = new Scores(host, content, session, settings);
  const announcer = new Announcer(host, session, say);
  const focus = new Focus(host, session, controls);
  const targets = { session, controls, focus, settings };
  const gamepads = new Gamepads(host, targets);
  const sound = new Sound(host, session);
  const surface = new Surface(host, session);
  new Keyboard(host, targets);
  new Pointer(host, targets);
  new Loop(host, session, new Visibility(host, session), {
    before: () => gamepads.poll(),
    after(seconds, between): void {
      sound.keepTime();
      announcer.watchStatus();
      surface.paint(seconds, between);
    },
    isBusy: () => surface.isBusy,
  });
  return { host, say, settings, content, session, scores, announcer };
}
