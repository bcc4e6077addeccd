// What a first game does not need.
import { LazyPart } from "./lazy_part.ts";

export const READER: LazyPart<typeof import("../parts/level_reader.ts")> = new LazyPart(
  () => import("../parts/level_reader.ts"),
  "loadLevels",
);
export const VIEWER: LazyPart<typeof import("../parts/viewer.ts")> = new LazyPart(
  () => import("../parts/viewer.ts"),
  "openPlayback",
);
export const BOT: LazyPart<typeof import("../parts/bot.ts")> = new LazyPart(
  () => import("../parts/bot.ts"),
  "createDemoBot",
);
export const SOUND: LazyPart<typeof import("../parts/sound.ts")> = new LazyPart(
  () => import("../parts/sound.ts"),
  "GameAudio",
);
export const ABOUT: LazyPart<typeof import("../parts/about.ts")> = new LazyPart(
  () => import("../parts/about.ts"),
  "about",
);
export const GAMEPAD: LazyPart<typeof import("../parts/gamepad.ts")> = new LazyPart(
  () => import("../parts/gamepad.ts"),
  "connectGamepads",
);
export const SERVICE: LazyPart<typeof import("../parts/score_service.ts")> = new LazyPart(
  () => import("../parts/score_service.ts"),
  "RemoteBoards",
);
export const WHOLE_GAME: LazyPart<typeof import("../parts/whole_game.ts")> = new LazyPart(
  () => import("../parts/whole_game.ts"),
  "LATER_ART",
);
export const LINKS: LazyPart<typeof import("../parts/links.ts")> = new LazyPart(
  () => import("../parts/links.ts"),
  "followLink",
);
