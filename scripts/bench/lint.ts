import { join } from "node:path";
import { MAX_FILE_BYTES } from "../../core/levels/level.ts";
import { createRandom, pick } from "../../core/math/random.ts";
import { ROOT } from "../esbuild_setup.ts";
import { markdownTable } from "../markdown_table.ts";
import { medianSeconds } from "./timing.ts";

const LEVELS_PER_FILE = 3000;
const SYMBOLS = [..."------111111223345#=*?~+%CP"];

function levelFile(seed: number): string {
  const random = createRandom(seed);
  const row = (): string => Array.from({ length: 14 }, () => pick(random, SYMBOLS)).join("");
  return Array.from(
    { length: LEVELS_PER_FILE },
    (_, index) => [`name: Level ${index}`, ...Array.from({ length: 18 }, row), ""].join("\n"),
  ).join("\n");
}

async function lint(path: string, expected: string): Promise<void> {
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--allow-read", join(ROOT, "cli.ts"), "lint", path],
  }).output();
  if (!new TextDecoder().decode(stdout).includes(expected)) {
    throw new Error(`lint ${path} did not report "${expected}"`);
  }
}

export async function benchLint(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.mkdir(join(folder, "many"));
    for (let file = 0; file < 10; file++) {
      await Deno.writeTextFile(join(folder, "many", `${file}.txt`), levelFile(file));
    }
    await Deno.writeTextFile(join(folder, "huge.txt"), "1111\n".repeat(MAX_FILE_BYTES * 5));
    const seconds = await medianSeconds([
      () => lint(join(folder, "many", "0.txt"), "3000 levels"),
      () => lint(join(folder, "many"), "30000 levels"),
      () => lint(join(folder, "huge.txt"), "[limit]"),
    ], 3);
    const names = ["3,000 levels of 14 × 18", "30,000, in ten files", "a 100 MB file, refused"];
    console.log(
      markdownTable(["breakout lint", "seconds"], names.map((name, index) => [name, seconds[index].toFixed(2)])),
    );
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
