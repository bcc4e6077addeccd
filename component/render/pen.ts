// Small drawing steps that the painters share.
import { ICONS } from "./icons.ts";

export type Pen = CanvasRenderingContext2D;
type Fill = string | CanvasGradient;

/** Outlines, and marks on bright shapes. */
export const INK = "#16102e";
export const TAU = Math.PI * 2;

export function createLayer(width: number, height = width): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}

export function slab(pen: Pen, fill: Fill, x: number, y: number, width: number, height: number, radius: number): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
  pen.fill();
}

export function disc(pen: Pen, fill: Fill, x: number, y: number, radius: number, radiusY = radius): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, radius, radiusY, 0, 0, TAU);
  pen.fill();
}

/** Strokes the path that was drawn last. */
export function outline(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

/** Begins a path through points given as x, y, x, y… */
export function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
}

export function polygon(pen: Pen, fill: Fill, ...points: number[]): void {
  trace(pen, points);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

export function line(pen: Pen, color: string, width: number, ...points: number[]): void {
  trace(pen, points);
  outline(pen, color, width);
}

/** A dashed `line`. One stroke costs far less than one for each dash. */
export function dashes(
  pen: Pen,
  pattern: number[],
  ...rest: [color: string, width: number, ...points: number[]]
): void {
  pen.setLineDash(pattern);
  line(pen, ...rest);
  pen.setLineDash([]);
}

/** A vertical gradient through evenly spaced colours. */
export function fade(pen: Pen, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

const paths = new Map<string, Path2D>();

/** An icon if `mark` names one or is its path, and otherwise the text itself, centred on a point. */
export function stamp(pen: Pen, mark: string, color: string, x: number, y: number, size: number, edge?: string): void {
  pen.save();
  pen.translate(x, y);
  // Browsers round tiny font sizes, so text is set at 24 and scaled like the icons.
  pen.scale(size / 24, size / 24);
  pen.fillStyle = color;
  pen.strokeStyle = edge ?? "";
  pen.lineWidth = 5;
  const icon = ICONS[mark] ?? (/^M\d+ /.test(mark) && mark);
  if (icon) {
    const path = paths.get(icon) ?? paths.set(icon, new Path2D(icon)).get(icon)!;
    pen.translate(-12, -12);
    if (edge) pen.stroke(path);
    pen.fill(path);
  } else {
    if (edge) pen.strokeText(mark, 0, 8.5);
    pen.fillText(mark, 0, 8.5);
  }
  pen.restore();
}

export function preparePen(pen: Pen, font: string): void {
  pen.font = `800 24px ${font}`;
  pen.direction = "ltr";
  pen.textAlign = "center";
  pen.lineCap = pen.lineJoin = "round";
}
