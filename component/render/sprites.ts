import { createLayer, type Pen, preparePen } from "./pen.ts";

/** Puts a picture with its origin at (x, y). `paint` draws it, within `reach` of the origin, if `key` is new. */
export type Sprite = (key: string, x: number, y: number, reach: number, paint: (pen: Pen) => void) => void;

const MOST_KEPT = 60;

/** Copying a picture takes one call, where drawing it again takes dozens. `scale` is in pixels a unit. */
export function createSprites(target: Pen, scale: number, font: string): Sprite {
  const kept = new Map<string, Pen>();
  return (key, x, y, reach, paint) => {
    const half = Math.ceil(reach * scale);
    let pen = kept.get(key);
    if (!pen) {
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, pen = createLayer(2 * half));
      preparePen(pen, font);
      pen.setTransform(scale, 0, 0, scale, half, half);
      paint(pen);
    }
    target.drawImage(pen.canvas, x - half / scale, y - half / scale, 2 * half / scale, 2 * half / scale);
  };
}
