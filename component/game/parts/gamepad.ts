import { Gamepads } from "../controllers/gamepads.ts";
import { PadMenus } from "../controllers/pad_menus.ts";
import type { InputParts, PlayerMoves } from "../player_input.ts";

export function connectGamepads(parts: InputParts, moves: PlayerMoves): Gamepads {
  const { host, session, controls, focus, guard, sight } = parts;
  const menus = new PadMenus(host, focus);
  function press(button: "a" | "b" | "start"): void {
    const { screen } = session.flow;
    if (button === "start" && ["playing", "paused", "watching"].includes(screen)) moves.togglePause();
    else if (screen === "playing") controls.act();
    else if (guard.isLeftOver()) return;
    else if (button === "b") session.send({ type: "back" });
    else if (button === "a") menus.activate();
    else focus.confirm();
  }
  return new Gamepads(host, {
    controls,
    isPlaying: () => session.isPlaying,
    isAttended: () => focus.isWithin && sight.isInSight,
    press,
    navigate: (across, down) => menus.navigate(across, down),
  });
}
