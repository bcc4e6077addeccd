import type { Level } from "../../levels/level.ts";
import { clamp } from "../../math/clamp.ts";
import { overlaps, TOUCH } from "../../math/geometry.ts";
import { FIELD, TICKS_PER_SECOND } from "../field.ts";
import type { Boss, BossType, Rules, World } from "../world.ts";

export function bossTypeOf(level: Level, rules: Rules): BossType | null {
  const kind = rules.bossOf(level);
  return kind === null ? null : rules.bossTypes[kind];
}

export function createBoss(type: BossType): Boss {
  const { health, width, height } = type;
  const x = FIELD / 2;
  // It reaches up to the top wall, so that no ball can wedge above it.
  const [left, right] = [x - width / 2, x + width / 2];
  return {
    left,
    top: 0,
    right,
    bottom: height,
    type,
    x,
    health,
    rowsSpawned: 0,
    bombAt: 0,
    shieldUntil: 0,
    phase: 0,
    goal: x,
    attacksMade: 0,
    tell: null,
    beamUntil: 0,
  };
}

/** Takes a boss one tick's way towards `goal`, but has it wait rather than run into a ball. */
export function moveBoss(world: World, boss: Boss, goal: number, speed: number, wallGap: number): void {
  const half = boss.type.width / 2;
  const step = speed / TICKS_PER_SECOND;
  const from = boss.x;
  placeBoss(boss, clamp(clamp(goal, half + wallGap, FIELD - half - wallGap), from - step, from + step));
  for (const ball of world.balls) {
    if (overlaps(ball.x, ball.y, world.rules.ball.radius - 2 * TOUCH, boss)) return placeBoss(boss, from);
  }
}

function placeBoss(boss: Boss, x: number): void {
  boss.x = x;
  boss.left = x - boss.type.width / 2;
  boss.right = x + boss.type.width / 2;
}
