// A forest at night: trunks in the mist, and toadstools that glow.
import { FIELD } from "../../../core/engine/field.ts";
import type { Scenery } from "../look.ts";
import { disc, type Pen, TAU } from "../pen.ts";
import type { Theme } from "../theme.ts";
import { fillFar, paintHalo, paintSky } from "./brushes.ts";
import { paintHills, paintShape } from "./land.ts";

function paintTrunk(pen: Pen, theme: Theme, x: number, width: number, shade: number): void {
  const [fork, way] = [24 + x * 7 % 30, x < FIELD / 2 ? 1 : -1];
  paintShape(
    pen,
    theme,
    shade,
    x - width * 0.7,
    -5,
    x + width * 0.7,
    -5,
    x + width,
    82,
    x + width * 2.2,
    96,
    x - width * 2.2,
    96,
    x - width,
    82,
  );
  paintShape(
    pen,
    theme,
    shade,
    x,
    fork,
    x + way * width * 3,
    fork - 12,
    x + way * width * 5,
    fork - 28,
    x + way * width * 3.5,
    fork - 10,
    x,
    fork + width * 1.6,
  );
}

function paintToadstool(pen: Pen, theme: Theme, x: number, y: number, size: number): void {
  paintHalo(pen, theme.glow, x, y, size * 2.4, 0.22);
  paintShape(pen, theme, 0, x - size / 6, y, x + size / 6, y, x + size / 4, 98, x - size / 4, 98);
  pen.beginPath();
  pen.ellipse(x, y, size, size * 0.7, 0, TAU / 2, TAU);
  fillFar(pen, theme, 0);
  pen.globalAlpha = 0.3;
  pen.fillStyle = theme.glow;
  pen.fill();
  for (const [across, up] of [[-0.5, 0.2], [0, 0.45], [0.45, 0.22]]) {
    disc(pen, theme.glow, x + across * size, y - up * size, size / 6, size / 9);
  }
}

export const paintGrove: Scenery = (pen, theme, chance) => {
  paintSky(pen, 0, 80, theme.background, theme.horizon);
  paintHalo(pen, theme.glow, 56, 68, 34, 0.16);
  for (const [width, shade, count] of [[1, 0.3, 9], [1.9, 0.6, 4]]) {
    for (let tree = 0; tree < count; tree++) {
      paintTrunk(pen, theme, (tree + 0.2 + chance() * 0.6) * FIELD / count, width, shade);
    }
    paintHills(pen, theme, 76 + shade * 16, 2, shade * 9, shade);
  }
  for (const x of [2, 99]) paintTrunk(pen, theme, x, 4.5, 0.92);
  for (let x = -2; x < 106; x += 7) {
    disc(pen, "#0000", x, chance() * 5, 8, 5 + chance() * 4);
    fillFar(pen, theme, 0.82);
  }
  for (const [x, y, size] of [[17, 81, 6.5], [27, 87, 3.4], [82, 84, 5]]) paintToadstool(pen, theme, x, y, size);
  paintHills(pen, theme, 93, 1.3, 2, 0.94);
  for (let firefly = 0; firefly < 22; firefly++) {
    paintHalo(pen, theme.glow, chance() * FIELD, 48 + chance() * 36, 0.7, 0.5);
  }
};
