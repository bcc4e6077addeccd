// Maps of the Tiled editor, whichever way they were saved. A tile's number is its symbol.
import { count, quote } from "../../text/wording.ts";
import { MAX_SIDE } from "../level.ts";
import { placeAtOffset, readDataGrid } from "./data_grid.ts";
import { FILE_START, type Report } from "./diagnostics.ts";
import type { SourcedLevel } from "./source.ts";
import type { OuterLegend } from "./symbols.ts";

export interface TileLayer {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** `csv` for the one that can be read. */
  readonly encoding: string;
  /** Row after row. */
  readonly tiles: readonly number[];
  readonly offset: number;
}

export interface TiledMap {
  readonly orientation: string;
  readonly isInfinite: boolean;
  /** Only those that are visible. */
  readonly layers: readonly TileLayer[];
}

/** The bits above say how a tile is flipped. */
const TILE_BITS = 0x10000000;
const BRICK_LAYER = /brick|block/i;

type Problem = readonly [message: string, hint: string];

function problemOfMap({ orientation, isInfinite, layers }: TiledMap): Problem | undefined {
  if (orientation !== "orthogonal") {
    return [
      `the map is ${quote(orientation)}, and bricks lie in rows`,
      "in Map Properties, set Orientation to Orthogonal",
    ];
  }
  if (isInfinite) return ["the map is infinite, so it has no size", "in Map Properties, untick Infinite"];
  const packed = layers.find(({ encoding }) => encoding !== "csv");
  if (!packed) return;
  return [
    `the layer ${quote(packed.name)} is saved as ${packed.encoding.slice(0, 40)}`,
    "in Map Properties, set Tile Layer Format to CSV, and save or export the map again",
  ];
}

function problemOfLayers(layers: readonly TileLayer[]): Problem | undefined {
  if (layers.length === 0) {
    return ["the map has no visible layer with tiles", "paint the bricks on a tile layer, not as objects"];
  }
  if (layers.length > 1) {
    const names = layers.slice(0, 5).map(({ name }) => quote(name)).join(", ");
    return [`any of the layers ${names} could be the bricks`, 'name one "bricks", or hide the others'];
  }
  const [{ width, height, tiles }] = layers;
  if (!tiles.every((tile) => Number.isInteger(tile) && tile >= 0)) {
    return ["a tile is no whole number", "save the map again in Tiled"];
  }
  if (Number.isInteger(width) && width > 0 && tiles.length === width * height) return;
  return [
    `the layer has ${count(tiles.length, "tile")}, but is said to be ${width} × ${height}`,
    "save the map again in Tiled",
  ];
}

export function readTiledMap(text: string, map: TiledMap, outer: OuterLegend, report: Report): SourcedLevel[] {
  const painted = map.layers.filter(({ tiles }) => tiles.some((tile) => tile !== 0));
  const named = painted.filter(({ name }) => BRICK_LAYER.test(name));
  const layers = named.length > 0 ? named : painted;
  const problem = problemOfMap(map) ?? problemOfLayers(layers);
  if (problem) {
    report.add("error", "bad-map", FILE_START, ...problem);
    return [];
  }
  const [{ name, width, height, tiles, offset }] = layers;
  if (painted.length > 1) {
    const message = `only the layer ${quote(name)} is read as bricks`;
    report.add(
      "warning",
      "skipped-layer",
      placeAtOffset(text, offset),
      message,
      "hide or delete the other tile layers",
    );
  }
  const rows = Array.from(
    { length: Math.min(height, MAX_SIDE + 1) },
    (_, row) =>
      tiles.slice(row * width, (row + 1) * width).slice(0, MAX_SIDE + 1).map((tile) => String(tile % TILE_BITS)),
  );
  return readDataGrid(text, { name: "", rows, offset }, outer, report);
}
