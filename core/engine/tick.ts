// One tick, from the input to the verdict. The order here is part of the rules.
import { emit, type GameEvent, NO_EVENTS } from "./events.ts";
import { FIELD, MAX_TICKS, NEVER, TICKS_PER_SECOND } from "./field.ts";
import { completeLevel, endGame, loseLife } from "./flow/progress.ts";
import { ACTION, COMMAND_SHIFT, STEERING } from "./input.ts";
import { moveBombs } from "./items/bombs.ts";
import { moveCapsules } from "./items/capsules.ts";
import { refreshModifiers, runEffects } from "./items/effects.ts";
import { moveShots } from "./items/shots.ts";
import { rewardStreak } from "./items/streak.ts";
import { isHeld, isServing, launch } from "./physics/balls.ts";
import { moveBalls } from "./physics/flight.ts";
import { nudgeIfIdle } from "./physics/nudge.ts";
import { steer } from "./physics/steering.ts";
import { runDescent } from "./wall/descent.ts";
import { burnFuses, considerFuse } from "./wall/fuse.ts";
import { growSeeds, healBricks } from "./wall/regrowth.ts";
import type { Boss, Command, World } from "./world.ts";

export function tick(world: World, input: number): void {
  world.tick++;
  const command = input >> COMMAND_SHIFT;
  if (command !== 0) obey(world, world.rules.commands[command - 1]);
  if (world.outcome !== "unfinished") return;
  if (world.interlude === null) play(world, input);
  else world.interlude.tick(world, input);
  if (world.tick === MAX_TICKS && world.outcome === "unfinished") endGame(world, "quit");
}

/** A tick for somebody who wants to know what happened in it. */
export function tickWithEvents(world: World, input: number): readonly GameEvent[] {
  world.listening = true;
  tick(world, input);
  const events = world.events ?? NO_EVENTS;
  world.events = null;
  world.listening = false;
  return events;
}

function play(world: World, input: number): void {
  const { wall } = world;
  steer(world, input & STEERING);
  if (input & ACTION) act(world);
  if (world.effects.length > 0) runEffects(world);
  moveBalls(world);
  if (world.shots.length > 0) moveShots(world);
  if (world.capsules.length > 0) moveCapsules(world);
  world.rules.afterMoves?.(world);
  world.mode.afterMoves?.(world);
  const waits = world.rules.threatsWaitForServe === true && isServing(world);
  if (waits) postponeThreats(world);
  const zapped = !waits && world.boss !== null && runBoss(world, world.boss);
  const bombed = world.bombs.length > 0 && moveBombs(world);
  if (world.streak !== null) rewardStreak(world, world.streak);
  if (wall.seeds.length > 0) growSeeds(world);
  if (wall.healing.length > 0) healBricks(world);
  if (wall.burning.length > 0) burnFuses(world);
  if (world.tick >= world.secondAt) passSecond(world);

  // Finishing the level comes first: whatever else went wrong in this tick is forgiven.
  if (isLevelComplete(world)) completeLevel(world);
  else if (!waits && world.descentAt !== NEVER && runDescent(world)) endGame(world, "lost");
  else if (zapped || bombed || world.balls.length === 0) loseLife(world);
}

function postponeThreats(world: World): void {
  if (world.boss) world.boss.bombAt++;
  if (world.descentAt !== NEVER) world.descentAt++;
}

/** Says whether it has struck the paddle. */
function runBoss(world: World, boss: Boss): boolean {
  boss.type.tick(world, boss);
  return boss.type.strikesPaddle?.(world, boss) ?? false;
}

function act(world: World): void {
  const power = world.storedPower;
  const waiting = world.balls.find(isHeld);
  if (waiting) return launch(world, waiting);
  if (!power) return;
  world.storedPower = null;
  emit(world, "power-used", world.paddle.x, world.paddle.top, power.letter);
  power.use(world);
  refreshModifiers(world);
}

function passSecond(world: World): void {
  world.secondAt += TICKS_PER_SECOND;
  if (world.balls.every(isHeld)) return;
  // The speed stands still while a ball is held, so that it leaves as fast as it came.
  if (!world.balls.some(isHeld)) world.mode.afterSecond?.(world);
  for (const ball of world.balls) nudgeIfIdle(world, ball);
  considerFuse(world);
}

function isLevelComplete(world: World): boolean {
  if (world.exit !== 0 && (world.exit < 0 ? world.paddle.left <= 0 : world.paddle.right >= FIELD)) return true;
  return world.mode.isLevelComplete(world);
}

function obey(world: World, command: Command): void {
  world.cheated ||= command.isCheat;
  command.obey(world);
}
