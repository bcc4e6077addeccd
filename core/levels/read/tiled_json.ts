// A Tiled map that was exported as JSON.
import type { Fields } from "../../data/checks.ts";
import type { TiledMap, TileLayer } from "./tiled.ts";

const DEEPEST_GROUP = 20;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isTiledJson(value: unknown): value is Fields {
  if (!isFields(value) || !Array.isArray(value.layers)) return false;
  return value.type === "map" || "tilewidth" in value ||
    value.layers.some((layer) => isFields(layer) && "data" in layer);
}

/** With those of its groups, in the order of the file. */
function tileLayersIn(group: Fields, isVisible: boolean, depth: number): { layer: Fields; isVisible: boolean }[] {
  if (!Array.isArray(group.layers) || depth > DEEPEST_GROUP) return [];
  return group.layers.filter(isFields).flatMap((layer) => {
    const shows = isVisible && layer.visible !== false;
    return "data" in layer ? [{ layer, isVisible: shows }] : tileLayersIn(layer, shows, depth + 1);
  });
}

export function mapOfJson(text: string, map: Fields): TiledMap {
  const offsets = [...text.matchAll(/"data"\s*:\s*/g)].map((match) => match.index + match[0].length);
  const numberOf = (value: unknown): number => typeof value === "number" ? value : NaN;
  const layers = tileLayersIn(map, true, 0).flatMap(({ layer, isVisible }, index): TileLayer[] =>
    !isVisible ? [] : [{
      name: typeof layer.name === "string" ? layer.name : "",
      width: numberOf(layer.width ?? map.width),
      height: numberOf(layer.height ?? map.height),
      encoding: Array.isArray(layer.data) ? "csv" : "base64",
      tiles: Array.isArray(layer.data) ? layer.data.map(numberOf) : [],
      offset: offsets[index] ?? 0,
    }]
  );
  const orientation = typeof map.orientation === "string" ? map.orientation : "orthogonal";
  return { orientation, isInfinite: map.infinite === true, layers };
}
