import { clamp } from "./clamp.ts";

/** A position and a direction of length 1. */
export interface Ray {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Shapes nearer than this are touching. */
export const TOUCH = 1e-9;
/** A path that closes on a corner more slowly than this only grazes it. */
export const GRAZE = 1e-6;

/** How far a circle moves along `ray` before it touches `box`, or Infinity. */
export function distanceToBox(ray: Ray, radius: number, box: Box): number {
  const { x, y, dx, dy } = ray;
  const { left, top, right, bottom } = box;
  if (dy > 0 ? y <= top : dy < 0 && y >= bottom) {
    const distance = Math.max(0, ((dy > 0 ? top - radius : bottom + radius) - y) / dy);
    const across = x + dx * distance;
    if (across >= left && across <= right) return distance;
  }
  if (dx > 0 ? x <= left : dx < 0 && x >= right) {
    const distance = Math.max(0, ((dx > 0 ? left - radius : right + radius) - x) / dx);
    const down = y + dy * distance;
    if (down >= top && down <= bottom) return distance;
  }
  return Math.min(
    distanceToCorner(ray, radius, left, top),
    distanceToCorner(ray, radius, right, top),
    distanceToCorner(ray, radius, left, bottom),
    distanceToCorner(ray, radius, right, bottom),
  );
}

function distanceToCorner(ray: Ray, radius: number, cornerX: number, cornerY: number): number {
  const x = cornerX - ray.x;
  const y = cornerY - ray.y;
  const ahead = x * ray.dx + y * ray.dy;
  const depth = ahead * ahead - (x * x + y * y - radius * radius);
  return ahead > GRAZE && depth > TOUCH ? Math.max(0, ahead - Math.sqrt(depth)) : Infinity;
}

export function overlaps(x: number, y: number, radius: number, box: Box): boolean {
  const gapX = x - clamp(x, box.left, box.right);
  const gapY = y - clamp(y, box.top, box.bottom);
  return gapX * gapX + gapY * gapY < radius * radius;
}

/** How far a coordinate goes, changing by `slope` a unit, before it leaves `low`..`high`. */
export function distanceToLimit(position: number, slope: number, low: number, high: number): number {
  return slope === 0 ? Infinity : Math.max(0, ((slope > 0 ? high : low) - position) / slope);
}

export function cosineOf(sine: number): number {
  return Math.sqrt(1 - sine * sine);
}

/** Points `ray` along (dx, dy), but no flatter than `flattestSine`. */
export function aim(ray: Ray, dx: number, dy: number, flattestSine: number): void {
  const length = Math.sqrt(dx * dx + dy * dy);
  ray.dx = dx / length;
  ray.dy = dy / length;
  if (Math.abs(ray.dy) >= flattestSine) return;
  ray.dx = Math.sign(dx) * cosineOf(flattestSine);
  ray.dy = dy < 0 ? -flattestSine : flattestSine;
}

export function turn(ray: Ray, sine: number, flattestSine: number): void {
  const cosine = cosineOf(sine);
  aim(ray, ray.dx * cosine - ray.dy * sine, ray.dx * sine + ray.dy * cosine, flattestSine);
}
