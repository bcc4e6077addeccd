// A run's walls. They are part of the rules version: a replay does not store them.
import type { Difficulty } from "../../../engine/tuning.ts";
import type { Rules } from "../../../engine/world.ts";
import { type Cell, extrasOf, type Level, makeLevel, type WorldName } from "../../../levels/level.ts";
import { nextFraction, pick, type Random, shuffled } from "../../../math/random.ts";
import { GRAINS, HALF_WIDTH, type Shape, SHAPES, varied } from "./shapes.ts";

interface Stage {
  readonly theme: WorldName;
  /** The hits that its bricks take in all, on medium. */
  readonly hits: number;
  readonly speed: number;
  readonly drifters?: number;
  /** What goes where the shape has "o", and where it has "+". */
  readonly inlay: Cell | null;
  readonly fixture: Cell | null;
}

const CHARGE: Cell = { kind: "super", toughness: 1 };
const RAINBOW: Cell = { kind: "rainbow", toughness: 1 };
const HEALING: Cell = { kind: "healing", toughness: 3 };
const KEY: Cell = { kind: "key", toughness: 1 };
const [ARMOR, DEFLECTOR, PORTAL, LOCK] = ["armored", "deflector", "portal", "lock"].map((kind): Cell => ({
  kind,
  toughness: 0,
}));

const STAGES: readonly Stage[] = [
  { theme: "dusk", hits: 85, speed: 100, inlay: CHARGE, fixture: null },
  { theme: "dusk", hits: 105, speed: 103, inlay: RAINBOW, fixture: CHARGE },
  { theme: "reef", hits: 130, speed: 107, drifters: 2, inlay: CHARGE, fixture: ARMOR },
  { theme: "grove", hits: 155, speed: 111, inlay: KEY, fixture: LOCK },
  { theme: "grove", hits: 180, speed: 115, drifters: 2, inlay: HEALING, fixture: CHARGE },
  { theme: "forge", hits: 215, speed: 119, drifters: 1, inlay: CHARGE, fixture: DEFLECTOR },
  { theme: "rift", hits: 250, speed: 123, drifters: 3, inlay: RAINBOW, fixture: PORTAL },
];
const LAST_STAGE = { hits: 170, speed: 124, inlay: CHARGE, fixture: null };
const BOSSES = [["kraken", "reef"], ["hornet", "grove"], ["golem", "forge"], ["watcher", "rift"]] as const;
const HITS_SHARE: Readonly<Record<Difficulty, number>> = { easy: 0.85, medium: 1, hard: 1.15 };
/** Capsules are half as common as in the campaign: the perks are the powers here. */
const DROP_RATE = 8;
const GAP_ABOVE = 2;

/** Toughens one band after another, from the lowest, for as long as the wall has fewer hits than it should. */
function toughnessByBand(bands: readonly number[], hits: number): Map<number, number> {
  const order = [...new Set(bands)].sort((one, other) => one - other);
  const toughness = new Map(order.map((band) => [band, 1]));
  // The lowest third keeps a step ahead, so that the grain shows however tough the wall is.
  const rounds = [...order.slice(0, Math.ceil(order.length / 3)), ...order, ...order, ...order, ...order];
  let total = bands.length;
  for (const band of rounds) {
    if (total >= hits) break;
    toughness.set(band, toughness.get(band)! + 1);
    total += bands.filter((other) => other === band).length;
  }
  return toughness;
}

function buildCells(
  random: Random,
  shape: Shape,
  stage: Omit<Stage, "theme">,
  difficulty: Difficulty,
): (Cell | null)[][] {
  const grain = pick(random, GRAINS);
  const isFull = nextFraction(random) < 0.5;
  const marks = varied(random, shape).map((row) => [...[...row.slice(1)].reverse(), ...row]);
  const bandAt = (down: number, column: number): number => grain(Math.abs(column + 1 - HALF_WIDTH), down);
  const isPlain = (mark: string): boolean => mark === "x" || (mark === "?" && isFull);
  const bands = marks.flatMap((row, down) =>
    row.flatMap((mark, column) => isPlain(mark) ? [bandAt(down, column)] : [])
  );
  const toughness = toughnessByBand(bands, stage.hits * HITS_SHARE[difficulty]);
  return marks.map((row, down) =>
    row.map((mark, column): Cell | null => {
      if (isPlain(mark)) return { kind: "plain", toughness: toughness.get(bandAt(down, column))! };
      // A portal in the middle column would have no mirror image to lead to.
      if (mark === "+") return stage.fixture === PORTAL && column === HALF_WIDTH - 1 ? null : stage.fixture;
      return mark === "o" ? stage.inlay : null;
    })
  );
}

export function runWalls(random: Random, _rules: Rules, difficulty: Difficulty): Level[] {
  const shapes = shuffled(random, SHAPES);
  const gap = new Array(GAP_ABOVE).fill(new Array(2 * HALF_WIDTH - 1).fill(null));
  const walls = STAGES.map((stage, at) => {
    const { theme, speed, drifters } = stage;
    const cells = [...gap, ...buildCells(random, shapes[at], stage, difficulty)];
    return makeLevel(cells, { name: shapes[at].name, dropRate: DROP_RATE, ...extrasOf({ theme, speed, drifters }) });
  });
  const [bossKind, theme] = pick(random, BOSSES);
  const { name } = shapes[STAGES.length];
  const cells = buildCells(random, shapes[STAGES.length], LAST_STAGE, difficulty);
  return [
    ...walls,
    makeLevel(cells, { name, dropRate: DROP_RATE, boss: true, bossKind, theme, speed: LAST_STAGE.speed }),
  ];
}
