import { createScene } from "../../../../core/testing.ts";
import { strike } from "../../staging.ts";

/** A scene under version 2, of level format 2. */
export function scene2(text, options) {
  return createScene(`format: 2\n${text}`, { rules: 2, ...options });
}

/** Breaks the brick at that place, and keeps the ball up, out of the way, for as long as a capsule takes to fall. */
export function shake(scene, row, column) {
  const events = strike(scene, row, column);
  scene.placeBall({ x: 99, y: 70, vx: 0, vy: -0.01 });
  return events;
}
