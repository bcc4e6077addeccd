import { percentile } from "../../core/math/statistics.ts";
import { launchChrome, pageWith, serve } from "../browser.ts";
import { markdownTable } from "../markdown_table.ts";
import { ISOLATED } from "./frames.ts";

const STROKES = 100;

function levelText(name: string, rows: number, columns: number): string {
  const row = (down: number): string =>
    Array.from({ length: columns }, (_, across) => "1122334#-*"[(down * 7 + across * across) % 10]).join("");
  return `name: ${name}\n\n${Array.from({ length: rows }, (_, down) => row(down)).join("\n")}\n`;
}

/** Runs in the page: the milliseconds until the text is on the screen. */
async function timeOpening(text: string): Promise<number> {
  const start = performance.now();
  await Object.assign(document.querySelector("breakout-editor")!, { value: text }).updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Runs in the page. It times each pointer event's handlers, and each of the editor's updates with its layout. */
function watchEvents(): void {
  const editor = document.querySelector("breakout-editor")! as unknown as HTMLElement & { performUpdate(): void };
  const times: Record<string, number[]> = { update: [] };
  let start = 0;
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(type, () => start = performance.now(), true);
    addEventListener(type, ({ buttons }: Event & { buttons?: number }) => {
      if (buttons || type === "pointerup") (times[type] ??= []).push(performance.now() - start);
    });
  }
  const update = editor.performUpdate.bind(editor);
  editor.performUpdate = () => {
    const start = performance.now();
    update();
    editor.getBoundingClientRect();
    times.update.push(performance.now() - start);
  };
  Object.assign(globalThis, { times });
}

export async function benchEditor(): Promise<void> {
  const markup = '<script type="module" src="/breakout-editor.js"></script><breakout-editor></breakout-editor>';
  await using site = serve({ "/": pageWith(markup) }, ISOLATED);
  await using browser = await launchChrome();
  const texts = {
    "100 × 100 cells": levelText("Large", 100, 100),
    "3,000 levels of 14 × 18": Array.from({ length: 3000 }, (_, at) => levelText(`Level ${at}`, 18, 14)).join("\n"),
  };
  const rows = [];
  for (const [name, text] of Object.entries(texts)) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(site.url);
    const canvas = (await page.waitForSelector("breakout-editor >>> .sheet canvas"))!;
    const opening = await page.evaluate(timeOpening, text);
    await page.evaluate(watchEvents);
    const { x, y, width } = (await canvas.boundingBox())!;
    await page.focus("breakout-editor >>> .board");
    for (let stroke = 0; stroke < STROKES; stroke++) {
      const down = y + width * (0.03 + 0.006 * stroke);
      await page.keyboard.type(String(5 + stroke % 5));
      await page.evaluate(() => document.querySelector("breakout-editor")!.updateComplete);
      await page.evaluate("times.update.pop()");
      await page.mouse.move(x + width * 0.1, down);
      await page.mouse.down();
      await page.mouse.move(x + width * 0.9, down, { steps: 4 });
      await page.mouse.up();
      await page.evaluate(() => document.querySelector("breakout-editor")!.updateComplete);
    }
    const times = await page.evaluate("times") as Record<string, number[]>;
    const figures = (type: string): string =>
      [50, 95].map((percent) => percentile(times[type], percent).toFixed(1)).join(" / ");
    rows.push([name, opening.toFixed(0), ...["pointerdown", "pointermove", "pointerup", "update"].map(figures)]);
    await page.close();
  }
  console.log(markdownTable(["text", "ms to open", "press (median / 95%)", "move", "release", "update"], rows));
}
