import { Board } from "./controllers/board.ts";
import { Exchange } from "./controllers/exchange.ts";
import { Original } from "./controllers/original.ts";
import { Rating } from "./controllers/rating.ts";
import { Shortcuts } from "./controllers/shortcuts.ts";
import { TextPane } from "./controllers/text_pane.ts";
import { Desk } from "./desk.ts";
import type { EditorHost } from "./host.ts";

/** One editor's parts, which its views read and act on. */
export interface Studio {
  readonly desk: Desk;
  readonly original: Original;
  readonly board: Board;
  readonly textPane: TextPane;
  readonly rating: Rating;
  readonly exchange: Exchange;
}

/** `onText` hears of every new text, and whether the author made it. */
export function createStudio(host: EditorHost, onText: (isEdit: boolean) => void): Studio {
  const desk = new Desk(host, () => {
    original.follow();
    onText(true);
  });
  const original = new Original(desk, () => onText(false));
  new Shortcuts(desk);
  const [board, textPane, rating] = [new Board(desk), new TextPane(desk), new Rating(desk)];
  return { desk, original, board, textPane, rating, exchange: new Exchange(desk) };
}
