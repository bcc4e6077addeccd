// What makes skill show: the combo, and the tally at a level's end.
import { emit } from "../../engine/events.ts";
import { FIELD, NEVER, TICKS_PER_SECOND, toTicks } from "../../engine/field.ts";
import { endGame, startLevel, startLife } from "../../engine/flow/progress.ts";
import { award } from "../../engine/flow/score.ts";
import { ACTION, STEERING } from "../../engine/input.ts";
import { bossTypeOf } from "../../engine/items/boss.ts";
import { steer } from "../../engine/physics/steering.ts";
import { emitAtBrick } from "../../engine/wall/wall.ts";
import type { Brick, Mode, Rules, World } from "../../engine/world.ts";
import type { Level } from "../../levels/level.ts";
import { CLEARING } from "../v1/clearing.ts";
import { CAPSULES_2 } from "./capsules.ts";

export const MOST_COMBO = 8;
/** The par time is this, and so much for each hit that the level takes and each unit of its boss's health. */
const PAR = { seconds: 14, perHit: 0.45, perHealth: 5.5, mostHits: 4 };
/** The speed bonus is for each second that is left of this many times par. */
const BONUS_PARS = 1.5;
const POINTS_A_SECOND = 200;
/** For each second of par. */
const FLAWLESS_POINTS = 50;
const TALLY_SECONDS = 2.8;
/** A click that was meant for the last brick must not skip the tally. */
const UNSKIPPED_SECONDS = 1;

export function parOf(level: Level, rules: Rules): number {
  const hits = level.cells.flat().reduce((sum, cell) => sum + Math.min(cell?.toughness ?? 0, PAR.mostHits), 0);
  return Math.round(PAR.seconds + hits * PAR.perHit + (bossTypeOf(level, rules)?.health ?? 0) * PAR.perHealth);
}

function raiseCombo(world: World, brick: Brick): void {
  if (world.combo >= MOST_COMBO) return;
  if (++world.combo > 1) emitAtBrick(world, "combo-raised", brick, String(world.combo));
}

export function countUp(world: World): void {
  const { ticks, livesLost, scoreBefore } = world.attempt;
  const par = parOf(world.wall.level, world.rules);
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  // Leaving by the door earns the one star, and no bonus.
  const isCleared = world.wall.breakable === 0;
  const [isQuick, isFlawless] = [isCleared && seconds <= par, isCleared && livesLost === 0];
  const secondsLeft = isCleared ? Math.max(0, Math.round(BONUS_PARS * par) - seconds) : 0;
  const speedBonus = award(world, "tally", secondsLeft * POINTS_A_SECOND);
  const flawlessBonus = award(world, "tally", isFlawless ? par * FLAWLESS_POINTS : 0);
  const stars = 1 + Number(isQuick) + Number(isFlawless);
  world.tally = Object.freeze({ seconds, par, speedBonus, flawlessBonus, stars, points: world.score - scoreBefore });
  emit(world, "tally", FIELD / 2, FIELD / 2, String(stars), speedBonus + flawlessBonus);
}

/** Shows the tally, and then has `goOn` start the next level. After the last, the game is won at once. */
export function tallyThen(world: World, goOn: (world: World, levelIndex: number) => void): void {
  countUp(world);
  if (world.levelIndex + 1 === world.levels.length) return endGame(world, "won");
  world.boss = world.finale = null;
  world.descentAt = NEVER;
  startLife(world);
  const startedAt = world.tick;
  world.interlude = {
    tick(world, input): void {
      steer(world, input & STEERING);
      const wait = toTicks(input & ACTION ? UNSKIPPED_SECONDS : TALLY_SECONDS);
      if (world.tick - startedAt >= wait) goOn(world, world.levelIndex + 1);
    },
  };
}

/** The mode that the campaign and runs are built on. */
export const SKILLED: Mode = {
  ...CLEARING,
  capsules: CAPSULES_2.map(({ kind }) => kind),
  mostCombo: MOST_COMBO,
  pointsFor: ({ combo }, deed, worth) => deed === "brick" || deed === "drifter" ? worth * Math.max(1, combo) : worth,
  onBrick: raiseCombo,
  onTouch: (world) => void (world.combo = 0),
  afterLevel: (world) => tallyThen(world, startLevel),
};
