// For the self-contained file, where every part is there from the start and nothing need wait for one.
import * as about from "../parts/about.ts";
import * as bot from "../parts/bot.ts";
import * as gamepad from "../parts/gamepad.ts";
import * as reader from "../parts/level_reader.ts";
import * as service from "../parts/score_service.ts";
import * as sound from "../parts/sound.ts";
import * as wholeGame from "../parts/whole_game.ts";
import * as links from "../parts/links.ts";
import * as viewer from "../parts/viewer.ts";
import { ABOUT, BOT, GAMEPAD, LINKS, READER, SERVICE, SOUND, VIEWER, WHOLE_GAME } from "./parts.ts";

READER.module = reader;
VIEWER.module = viewer;
BOT.module = bot;
SOUND.module = sound;
ABOUT.module = about;
GAMEPAD.module = gamepad;
SERVICE.module = service;
WHOLE_GAME.module = wholeGame;
LINKS.module = links;
