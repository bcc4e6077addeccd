// Bricks that come back: healing and growing.
import type { Cell } from "../../levels/level.ts";
import { NEVER } from "../field.ts";
import type { World } from "../world.ts";
import { AROUND } from "./grid.ts";
import { brickChanged, emitAtBrick, growBrick, isStanding, spareRows } from "./wall.ts";

const SEEDLING: Cell = { kind: "plain", toughness: 1 };

export function healBricks(world: World): void {
  const { wall } = world;
  // Every brick waits equally long, so the queue is in the order they are due.
  while (wall.healing.length > 0 && wall.healing[0].healAt <= world.tick) {
    const brick = wall.healing.shift()!;
    if (!isStanding(wall, brick)) continue;
    brick.healAt = NEVER;
    brick.hits++;
    brickChanged(wall, brick);
    emitAtBrick(world, "brick-healed", brick);
    if (brick.hits < brick.toughness) brick.type.damaged?.(world, brick);
  }
}

/** Runs at the end of a tick, so that the blast that frees a seed does not also destroy what grows from it. */
export function growSeeds(world: World): void {
  for (const seed of world.wall.seeds.splice(0)) {
    for (const [down, across] of AROUND) growSeedling(world, seed.row + down, seed.column + across);
  }
}

function growSeedling(world: World, row: number, column: number): void {
  const { wall } = world;
  const levelRow = row - spareRows(wall.level, world.rules);
  const pinned = wall.latent.find((latent) => latent.row === levelRow && latent.column === column);
  const cell = pinned ? { ...SEEDLING, drop: pinned.drop, bonus: pinned.bonus } : SEEDLING;
  if (growBrick(world, cell, row, column) && pinned) wall.latent = wall.latent.filter((latent) => latent !== pinned);
}
