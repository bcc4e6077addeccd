// What version 2's bosses share: phases, tells, and a shield that no power gets round.
import { emit } from "../../../engine/events.ts";
import { toTicks } from "../../../engine/field.ts";
import { award } from "../../../engine/flow/score.ts";
import { touchesPaddle } from "../../../engine/physics/paddle.ts";
import type { Difficulty } from "../../../engine/tuning.ts";
import { destroy, failsToHurt } from "../../../engine/wall/damage.ts";
import { isBreakable, isStanding, standingBricks } from "../../../engine/wall/wall.ts";
import type { Ball, Boss, BossType, BossWeapon, World } from "../../../engine/world.ts";
import { type Attack, BEAM_WIDTH } from "./attacks.ts";
import type { Move } from "./moves.ts";

export interface Phase {
  /** It begins when the health has fallen to this. */
  readonly fromHealth: number;
  readonly move: Move;
  /** Made in turn. */
  readonly attacks: readonly Attack[];
  /** From one attack to the next, on medium. */
  readonly seconds: number;
}

interface Design extends Pick<BossType, "kind" | "width"> {
  /** The first one's `fromHealth` is the boss's whole health. */
  readonly phases: readonly Phase[];
}

/** A hit takes one unit of health whatever deals it, and the shields between hits add up to this. */
const LEAST_SECONDS = 21;
const TELL_SECONDS = 1;
const PACES: Readonly<Record<Difficulty, number>> = { easy: 1.35, medium: 1, hard: 0.85 };
const HIT_POINTS = 500;
const DEFEAT_POINTS = 10_000;

function reload(world: World, boss: Boss, { seconds }: Phase): void {
  boss.tell = null;
  boss.bombAt = world.tick + toTicks(seconds * PACES[world.setup.difficulty]);
}

function fight(world: World, boss: Boss, phase: Phase): void {
  const attack = phase.attacks[boss.attacksMade % phase.attacks.length];
  if (!boss.tell) {
    if (world.tick >= boss.beamUntil) phase.move(world, boss);
    if (world.tick < boss.bombAt - toTicks(TELL_SECONDS)) return;
    boss.tell = Object.freeze({ kind: attack.kind, targets: Object.freeze(attack.targets(world, boss)) });
    emit(world, "bomb-tell", boss.x, boss.bottom, attack.kind);
  } else if (world.tick >= boss.bombAt) {
    if (attack.isUnfair?.(world)) return void boss.bombAt++;
    attack.release(world, boss, boss.tell.targets);
    boss.attacksMade++;
    reload(world, boss, phase);
  }
}

function strikesPaddle(world: World, { x, beamUntil }: Boss): boolean {
  if (world.tick >= beamUntil || !touchesPaddle(world, { x, y: world.paddle.top }, BEAM_WIDTH / 2)) return false;
  emit(world, "bomb-hit", x, world.paddle.top, "beam");
  return true;
}

function strike(world: World, boss: Boss, ball: Ball): void {
  if (world.tick < boss.shieldUntil || failsToHurt(world)) return emit(world, "boss-blocked", ball.x, ball.y);
  ball.busyAt = world.tick;
  ball.nudges = 0;
  boss.type.hurt(world, boss, 1, "ball");
}

/** Its wall comes down with it. */
function fall(world: World, boss: Boss, weapon: BossWeapon): void {
  world.boss = null;
  world.bombs.length = 0;
  const points = weapon === "fuse" ? 0 : award(world, "boss", DEFEAT_POINTS);
  emit(world, "boss-defeated", boss.x, boss.bottom / 2, weapon, points);
  for (const brick of standingBricks(world.wall).filter(isBreakable)) {
    if (isStanding(world.wall, brick)) destroy(world, brick, "power", null);
  }
  world.wall.seeds.length = 0;
}

function hurt(world: World, boss: Boss, weapon: BossWeapon, phases: readonly Phase[]): void {
  if (world.tick < boss.shieldUntil) return emit(world, "boss-blocked", boss.x, boss.bottom);
  boss.shieldUntil = world.tick + toTicks(LEAST_SECONDS / (boss.type.health - 1));
  boss.health--;
  if (weapon !== "fuse") world.quietSeconds = world.stalledSeconds = 0;
  emit(world, "boss-hit", boss.x, boss.bottom, weapon, weapon === "fuse" ? 0 : award(world, "boss", HIT_POINTS));
  if (boss.health === 0) return fall(world, boss, weapon);
  if (boss.health !== phases[boss.phase + 1]?.fromHealth) return;
  boss.attacksMade = 0;
  reload(world, boss, phases[++boss.phase]);
  emit(world, "boss-phase", boss.x, boss.bottom / 2, String(boss.phase + 1));
}

export function fighter({ kind, width, phases }: Design): BossType {
  return {
    kind,
    width,
    height: 11,
    health: phases[0].fromHealth,
    headroom: 20,
    spareRows: 2,
    tellSeconds: TELL_SECONDS,
    startLife(world, boss): void {
      boss.beamUntil = 0;
      reload(world, boss, phases[boss.phase]);
    },
    tick: (world, boss) => fight(world, boss, phases[boss.phase]),
    strikesPaddle,
    strike,
    hurt: (world, boss, _damage, weapon) => hurt(world, boss, weapon, phases),
  };
}
