// A Tiled map in its own format, TMX. The core has no XML parser, and four kinds of tag are all that it needs.
import type { TiledMap, TileLayer } from "./tiled.ts";

const TAG = /<!--.*?(?:-->|$)|<(\/?)(map|group|layer|data)\b([^<>]*)>/gs;

export function isTiledXml(start: string): boolean {
  return /^\s*(<[?!][^>]*>\s*)*<map[\s>]/.test(start);
}

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag.slice(0, 1000))?.[2];
}

function tilesOf(text: string, offset: number): number[] {
  const end = text.indexOf("<", offset);
  return text.slice(offset, end < 0 ? undefined : end).match(/[^\s,]+/g)?.map(Number) ?? [];
}

export function mapOfXml(text: string): TiledMap {
  const layers: TileLayer[] = [];
  /** For each group and layer that is open, whether it and all around it are visible. */
  const visibility = [true];
  let [map, layer] = ["", ""];
  for (const { 0: whole, 1: closes, 2: name, 3: tag, index } of text.matchAll(TAG)) {
    if (name === "map" && !closes) map = tag;
    else if (name === "layer" || name === "group") {
      layer = name === "layer" && !closes ? tag : "";
      if (closes) visibility.pop();
      else if (!tag.endsWith("/")) visibility.push(visibility.at(-1)! && attributeOf(tag, "visible") !== "0");
    } else if (name === "data" && !closes && layer && visibility.at(-1)) {
      const [width, height] = ["width", "height"].map((side) =>
        Number(attributeOf(layer, side) ?? attributeOf(map, side))
      );
      const encoding = attributeOf(tag, "encoding") ?? "XML";
      const offset = index + whole.length;
      const tiles = encoding === "csv" ? tilesOf(text, offset) : [];
      layers.push({ name: attributeOf(layer, "name") ?? "", width, height, encoding, tiles, offset });
    }
  }
  const orientation = attributeOf(map, "orientation") ?? "orthogonal";
  return { orientation, isInfinite: attributeOf(map, "infinite") === "1", layers };
}
