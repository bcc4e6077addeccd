// One tick, from the input to the verdict. The order here is part of the rules.
import { addBall, isHeld, launch } from "./balls.ts";
import { moveBombs, runBoss } from "./boss.ts";
import { moveCapsules } from "./capsules.ts";
import { runDescent } from "./descent.ts";
import { refreshModifiers, runEffects } from "./effects.ts";
import { emit } from "./events.ts";
import { clamp, FIELD, MAX_TICKS, NEVER, TICKS_PER_SECOND } from "./field.ts";
import { moveBalls } from "./flight.ts";
import { burnFuses, considerFuse } from "./fuse.ts";
import { ACTION, type Cheat, COMMAND_SHIFT, COMMANDS, LAST_TARGET, STEERING, STEPS_PER_UNIT, STILL } from "./input.ts";
import { nudgeIfIdle } from "./nudge.ts";
import { placePaddle } from "./paddle.ts";
import { completeLevel, endGame, loseLife, startLevel } from "./progress.ts";
import { growSeeds, healBricks } from "./regrowth.ts";
import { moveShots } from "./shots.ts";
import { creep } from "./speed.ts";
import { rewardStreak } from "./streak.ts";
import type { World } from "./world.ts";

export function tick(world: World, input: number): void {
  world.tick++;
  const command = input >> COMMAND_SHIFT;
  if (command !== 0) obey(world, COMMANDS[command]!);
  if (world.outcome === "unfinished") play(world, input);
  if (world.tick === MAX_TICKS && world.outcome === "unfinished") endGame(world, "quit");
}

function play(world: World, input: number): void {
  const { wall } = world;
  steer(world, input & STEERING);
  if (input & ACTION) act(world);
  if (world.effects.length > 0) runEffects(world);
  moveBalls(world);
  if (world.shots.length > 0) moveShots(world);
  if (world.capsules.length > 0) moveCapsules(world);
  if (world.boss !== null) runBoss(world, world.boss);
  const bombed = world.bombs.length > 0 && moveBombs(world);
  if (world.streak !== null) rewardStreak(world, world.streak);
  if (wall.seeds.length > 0) growSeeds(world);
  if (wall.healing.length > 0) healBricks(world);
  if (wall.burning.length > 0) burnFuses(world);
  if (world.tick >= world.secondAt) passSecond(world);

  // Finishing the level comes first: whatever else went wrong in this tick is forgiven.
  if (isLevelComplete(world)) completeLevel(world);
  else if (world.descentAt !== NEVER && runDescent(world)) endGame(world, "lost");
  else if (bombed || world.balls.length === 0) loseLife(world);
}

function steer(world: World, steering: number): void {
  const { x, width } = world.paddle;
  const { pointerSpeed, keySpeed } = world.rules.paddle;
  const reach = pointerSpeed / TICKS_PER_SECOND;
  const goal = steering <= LAST_TARGET
    ? clamp(steering / STEPS_PER_UNIT, x - reach, x + reach)
    : x + (steering - STILL) * keySpeed / TICKS_PER_SECOND;
  if (goal !== x) placePaddle(world, goal, width);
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
  if (!world.balls.some(isHeld)) creep(world);
  for (const ball of world.balls) nudgeIfIdle(world, ball);
  considerFuse(world);
}

function isLevelComplete(world: World): boolean {
  if (world.exit !== 0 && (world.exit < 0 ? world.paddle.left <= 0 : world.paddle.right >= FIELD)) return true;
  return world.wall.breakable === 0 && world.boss === null && !world.mode.countsSaves;
}

function obey(world: World, command: Cheat | "quit"): void {
  if (command === "quit") return endGame(world, "quit");
  world.cheated = true;
  if (command === "life") world.lives++;
  else if (command === "reset") {
    world.balls.length = 0;
    placePaddle(world, FIELD / 2, world.paddle.width);
    addBall(world);
  } else startLevel(world, command === "next" ? world.levelIndex + 1 : command - 1);
}
