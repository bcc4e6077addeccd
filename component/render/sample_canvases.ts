import type { Look, Sample } from "./look.ts";
import { preparePen } from "./pen.ts";

type SampleCanvas = HTMLCanvasElement & { paint: Sample; painted?: unknown[] };

/** Paints each `.sample` canvas whose picture or look is new. */
export function paintSamples(root: ParentNode, look: Look | undefined): void {
  for (const canvas of root.querySelectorAll<SampleCanvas>(".sample")) {
    if (canvas.painted?.[0] === canvas.paint && canvas.painted[1] === look) continue;
    canvas.painted = [canvas.paint, look];
    const pen = canvas.getContext("2d")!;
    pen.reset();
    preparePen(pen, look?.theme.font ?? "");
    if (look) canvas.paint(pen, look);
  }
}
