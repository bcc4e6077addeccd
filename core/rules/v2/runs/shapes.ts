// The outlines and the grains that a run's walls are made of. Each is the right half of a wall, which is mirrored.
import { nextFraction, pick, type Random } from "../../../math/random.ts";

/** From the middle column, 0, out to the edge. */
export const HALF_WIDTH = 8;

export interface Shape {
  readonly name: string;
  /** "x" is a brick, and "?" one that half of the walls have. "o" is a brick that a charge or a key may replace, and "+" a gap for a fixture. */
  readonly rows: readonly string[];
}

function shape(name: string, sketch: string): Shape {
  return { name, rows: sketch.trim().split(/\s+/) };
}

export const SHAPES: readonly Shape[] = [
  shape(
    "Diamond",
    `
    xx......
    xxxx..+.
    xxoxxx..
    ..xxxxx?
    +..xxoxx
    ..xxxxx?
    xxxxxx..
    xxox..+.
    xx......`,
  ),
  shape(
    "Halo",
    `
    xxxx....
    xxxoxx..
    ...xxxx?
    .+..xxx?
    x...xoxx
    ....xxx?
    ...xxxx?
    .xxoxx..
    .xxx..+.`,
  ),
  shape(
    "Crown",
    `
    x..x...x
    xx.xx.xx
    xx.xx+xx
    xoxxxxxx
    xxxxxoxx
    ?x?x?x?x
    xxxoxxxx
    ........
    ..+..??.`,
  ),
  shape(
    "Bastion",
    `
    x.x..x.x
    xxx..xxx
    xox..xox
    xxx+.xxx
    xxxxxxxx
    xxxxoxxx
    .xxx?xx?
    .xxx?xx?
    +....xxx`,
  ),
  shape(
    "Chevron",
    `
    x.....xx
    xx...xxx
    .xx.xxox
    x.xxxx..
    xx.ox.+.
    xxx...xx
    +xox.xxx
    ..xxxxx?
    ...xxx..`,
  ),
  shape(
    "Wings",
    `
    ......xx
    ?...xxxx
    x.xxxoxx
    xxxxxxx.
    oxx.+.x.
    xxxxxxx.
    x.xxoxxx
    ?...xxxx
    ..+...xx`,
  ),
  shape(
    "Pagoda",
    `
    x.......
    xxx.....
    xxxxx?..
    o.x...+.
    xxxxxx?.
    xx.ox...
    xxxxxxx?
    .xx.xo..
    +xx.xx..`,
  ),
  shape(
    "Islands",
    `
    xx...xx.
    xox.xxxx
    xxx.xoxx
    xx...xx.
    ...+....
    ..xxx..?
    +xxoxx.x
    .xxxxx.x
    ..xxx..?`,
  ),
  shape(
    "Arcade",
    `
    xxxxxxxx
    xxoxxxox
    ?xxx?xxx
    .xxx.xxx
    ..o...x.
    +.x.+.x.
    ..x...x.
    .xxx.xxx
    .???.???`,
  ),
  shape(
    "Lantern",
    `
    x.......
    xxxx..?.
    xxxxx.x.
    .xoxx.xx
    +.xxx.ox
    .xxxx.xx
    xxoxx.x.
    xxxx..?.
    x....+..`,
  ),
  shape(
    "Saltire",
    `
    ?....xxx
    ..+.xxox
    ...xxxx.
    .xxxxx..
    oxxx..+?
    .xxxxx..
    ...xxxx.
    x...xxox
    xx...xxx`,
  ),
  shape(
    "Chalice",
    `
    ..xxxxxx
    +.xxxoxx
    .xxxxxx.
    xxoxxx..
    xxxx...?
    xx...+.?
    xx......
    xoxx...?
    xxxxxx.?`,
  ),
];

/** The rows down to the middle one. Each shape has an "o" among them. */
const UPPER_ROWS = 5;

/** A shape as it was drawn, or its upper half above its own reflection or another shape's lower half; perhaps upside down. */
export function varied(random: Random, { rows }: Shape): readonly string[] {
  const upper = rows.slice(0, UPPER_ROWS);
  const lower = pick(random, [rows, rows.toReversed(), pick(random, SHAPES).rows]).slice(UPPER_ROWS);
  return nextFraction(random) < 0.3 ? [...upper, ...lower].reverse() : [...upper, ...lower];
}

/** Each gives a cell's band. The bricks of one band are equally tough, and the lower bands are the tougher. */
export const GRAINS: readonly ((across: number, down: number) => number)[] = [
  (_, down) => down,
  (across) => across,
  (across, down) => across + Math.abs(down - 4),
  (across, down) => Math.max(across >> 1, Math.abs(down - 4)) * 2,
  (across, down) => (across + down) % 4 * 2,
  (_, down) => down % 3 * 3,
  (across, down) => down + 7 - across >> 1,
];
