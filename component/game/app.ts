// Makes one element's controllers, and connects them. Their order is that of the data, from the page to the canvas.
import { type Translate, translator } from "../locales/translate.ts";
import { textOf } from "./attributes.ts";
import { Announcer } from "./controllers/announcer.ts";
import { Content } from "./controllers/content.ts";
import { Focus } from "./controllers/focus.ts";
import { Interruptions } from "./controllers/interruptions.ts";
import { Loop } from "./controllers/loop.ts";
import { PadWatch } from "./controllers/pad_watch.ts";
import { PressGuard } from "./controllers/press_guard.ts";
import { Reporter } from "./controllers/reporter.ts";
import { Scores } from "./controllers/scores.ts";
import { Session } from "./controllers/session.ts";
import { Sight } from "./controllers/sight.ts";
import { Sound } from "./controllers/sound.ts";
import { Surface } from "./controllers/surface.ts";
import { Controls } from "./controls.ts";
import { matchOf } from "./flow.ts";
import type { GameHost } from "./host.ts";
import { GAMEPAD, SOUND } from "./loading/parts.ts";
import { connectKeyboard, connectPointers, type InputParts, type PlayerMoves, playerMoves } from "./player_input.ts";
import { Settings } from "./settings.ts";

/** What the views read and act on. */
export interface App {
  readonly host: GameHost;
  readonly say: Translate;
  readonly settings: Settings;
  readonly content: Content;
  readonly session: Session;
  readonly scores: Scores;
  readonly announcer: Announcer;
  readonly reporter: Reporter;
  readonly moves: PlayerMoves;
}

function connectOutput(
  { host, session, announcer, reporter }: App,
  { controls, sight }: InputParts,
  pads: PadWatch,
): void {
  const surface = new Surface(host, () => session.onField);
  const sound = new Sound(host, {
    isMuted: () => host.muted,
    isPlaying: () => session.phase === "playing",
    load: () => reporter.fetch(SOUND),
  });
  session.onTick.push((events, show) => {
    if (show === session.onField) surface.follow(events);
    // The demo is silent.
    if (show === session.match || show === session.viewer) sound.play(events, show.setup.rules);
  });
  new Loop(host, {
    wants(): "frames" | "timer" | undefined {
      if (!sight.isOnScreen) return session.isPlaying ? "timer" : undefined;
      return session.isRunning || (session.phase === "over" && surface.isBusy) ? "frames" : undefined;
    },
    speed: () => session.viewer?.speed ?? 1,
    before: () => session.isPlaying && pads.gamepads?.poll(),
    tick: () => session.isRunning && session.tick(),
    after(seconds, between): void {
      const isMoving = session.isRunning && session.countIn === 0;
      sound.keepTime(session.latest.state);
      announcer.watchStatus();
      surface.paint({ seconds, between: isMoving ? between : 1, aim: session.isPlaying ? controls.aim : undefined });
    },
  });
}

export function createApp(host: GameHost): App {
  const say = translator(() => host.labels);
  const settings = new Settings(host);
  const controls = new Controls();
  const reporter = new Reporter(host);
  const report = (message: string): void => void reporter.report(message);
  const content = new Content(host, settings, report);
  const session = new Session(host, content, controls, reporter);
  const scores = new Scores(host, {
    endpoint: () => textOf(host.scores),
    setup: () => matchOf(session.flow)?.setup ?? (content.loaded && session.inBars.setup),
    showsResult: () => session.flow.screen === "over",
    report,
    load: (part) => reporter.fetch(part),
  });
  const announcer = new Announcer(host, session, say);

  // The menu is one screen to the player, whether or not its levels have arrived.
  const screen = (): string => session.flow.screen === "loading" ? "menu" : session.flow.screen;
  const interrupt = (): void => void (session.isPlaying && session.pause());
  const focus = new Focus(host, screen);
  const guard = new PressGuard(host, screen);
  const sight = new Sight(host, (isInSight) => {
    interrupt();
    // Space would still press a button that has the focus, rather than scroll the page.
    if (!isInSight && focus.active?.matches("button, .scroll")) focus.take();
  });
  new Interruptions(host, interrupt);
  session.onTick.push((_, show) => {
    if (show !== session.match) return;
    if (show.state.offer) guard.startGrace();
    if (!session.match.done) return;
    guard.startGrace();
    scores.enter(session.match, settings.player || say("anonymous"));
  });

  const parts = { host, session, controls, settings, focus, guard, sight };
  const moves = playerMoves(parts);
  const app = { host, say, settings, content, session, scores, announcer, reporter, moves };
  connectPointers(parts);
  connectKeyboard(parts, moves);
  const pads = new PadWatch(host, async () => (await reporter.fetch(GAMEPAD))?.connectGamepads(parts, moves));
  connectOutput(app, parts, pads);
  return app;
}
