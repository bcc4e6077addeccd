import { createLayer, type Pen, preparePen } from "./pen.ts";

/** Puts a picture with its origin at (x, y). `paint` draws it, within `reach` of the origin, if `key` is new. */
export type Sprite = (
  key: string,
  x: number,
  y: number,
  reach: number | readonly [across: number, down: number],
  paint: (pen: Pen) => void,
) => void;

const MOST_KEPT = 60;

/** Copying a picture takes one call, where drawing it again takes dozens. `scale` is in pixels a unit. */
export function createSprites(target: Pen, scale: number, font: string): Sprite {
  const kept = new Map<string, Pen>();
  return (key, x, y, reach, paint) => {
    let pen = kept.get(key);
    if (!pen) {
      if (kept.size >= MOST_KEPT) kept.clear();
      const [across, down = across] = [reach].flat().map((units) => Math.ceil(units * scale));
      kept.set(key, pen = createLayer(2 * across, 2 * down));
      preparePen(pen, font);
      pen.setTransform(scale, 0, 0, scale, across, down);
      paint(pen);
    }
    const [width, height] = [pen.canvas.width / scale, pen.canvas.height / scale];
    target.drawImage(pen.canvas, x - width / 2, y - height / 2, width, height);
  };
}
