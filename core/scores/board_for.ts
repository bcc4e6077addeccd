import { type GameOptions, setupOf } from "../game/setup.ts";
import { type BoardId, boardOfSetup } from "./table.ts";

/** The board that a game with these options belongs on. */
export function boardFor(options: GameOptions = {}): BoardId {
  return boardOfSetup(setupOf(options));
}
