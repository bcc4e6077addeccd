// The checks that look at how a level will play. Those on how it is written are made while reading.
import { count } from "../data.ts";
import { AROUND, cellAt } from "../game/grid.ts";
import { fingerprint } from "../game/mix.ts";
import { isInReach, reachOf } from "../game/reach.ts";
import { LATEST_RULES as rules } from "../game/rules.ts";
import { buildWall, gridShape, isBreakable, isStanding, removeBrick, spareRows, standingBricks } from "../game/wall.ts";
import type { Wall } from "../game/world.ts";
import type { Place } from "./diagnostics.ts";
import { isPlayable, type Level } from "./level.ts";
import { gameplayText } from "./packed.ts";
import type { LevelFile } from "./parse.ts";
import { type SourcedLevel, titleOf } from "./source.ts";

interface Finding {
  readonly place?: Place;
  /** Follows the level's title. */
  readonly message: string;
  readonly hint: string;
}

interface Context {
  readonly path: string;
  /** Where each level seen so far in this run stands, by its fingerprint. */
  readonly seen: Map<string, string>;
  /** The wall after every super brick in reach has gone off; `null` if nothing in it is solid. */
  readonly opened: Wall | null;
}

type Check = (source: SourcedLevel, context: Context) => Finding | undefined;

const { radius } = rules.ball;

function openUp(level: Level): Wall | null {
  if (!level.cells.some((row) => row.some((cell) => cell?.toughness === 0))) return null;
  const wall = buildWall(level, rules);
  for (;;) {
    const reach = reachOf(wall, radius);
    const charges = standingBricks(wall).filter((brick) => brick.type.explodes && isInReach(wall, reach, brick));
    if (charges.length === 0) return wall;
    for (const charge of charges) {
      if (isStanding(wall, charge)) removeBrick(wall, charge);
      for (const [down, across] of AROUND) {
        const brick = cellAt(wall, charge.row + down, charge.column + across);
        if (!brick || brick.type.immovable) continue;
        removeBrick(wall, brick);
        if (brick.type.explodes) charges.push(brick);
      }
    }
  }
}

const CHECKS: Readonly<Record<string, Check>> = {
  "sealed-bricks"({ level, placeOfCell }, { opened }): Finding | undefined {
    if (!opened) return;
    const reach = reachOf(opened, radius);
    const sealed = standingBricks(opened).filter((brick) => isBreakable(brick) && !isInReach(opened, reach, brick));
    if (sealed.length === 0) return;
    return {
      place: placeOfCell(sealed[0].row - spareRows(level, rules), sealed[0].column),
      message: `has ${count(sealed.length, "brick")} sealed where no ball can reach`,
      hint: 'open a way in with "-", or put a super brick "*" beside an unbreakable one',
    };
  },
  "boss-no-room"({ level }, { opened }): Finding | undefined {
    if (!level.boss) return;
    if (gridShape(level, rules).cellHeight < 2 * radius) {
      const most = Math.floor((rules.grid.lowest - rules.grid.bossHeadroom) / (2 * radius));
      const message = `has no room for its boss: ${level.rows} rows squeezed beneath it are thinner than the ball`;
      return { message, hint: `keep to ${most} rows, or write "boss: no"` };
    }
    if (opened && !reachOf(opened, radius).top) {
      return { message: "has no room for a ball to get to its boss", hint: 'open a way to the top with "-"' };
    }
  },
  "idle-drop"({ level, placeOfCell }): Finding | undefined {
    for (const [row, cells] of level.cells.entries()) {
      const column = cells.findIndex((cell) =>
        cell?.drop &&
        (rules.brickTypes[cell.kind].immovable || (level.boss && rules.capsuleTypes[cell.drop]?.neverWithBoss))
      );
      if (column < 0) continue;
      const message = "has a drop that never falls: it is on a wall, or an exit in a level with a boss";
      return { place: placeOfCell(row, column), message, hint: 'write "-" for it in the drops grid' };
    }
  },
  "duplicate-level"({ level, place }, { path, seen }): Finding | undefined {
    if (!isPlayable(level)) return;
    const key = fingerprint(gameplayText(level));
    const twin = seen.get(key);
    if (twin) return { message: `plays the same as the level at ${twin}`, hint: "change or delete one of the two" };
    seen.set(key, `${path}:${place.line}`);
  },
};

/** Returns a function that adds its findings to a file's report. It remembers levels from file to file. */
export function createLinter(): (file: LevelFile, path: string) => void {
  const seen = new Map<string, string>();
  return ({ levels, report }, path) => {
    for (const source of levels) {
      const context = { path, seen, opened: openUp(source.level) };
      for (const [rule, check] of Object.entries(CHECKS)) {
        const found = check(source, context);
        if (found) {
          report.add("warning", rule, found.place ?? source.place, `${titleOf(source)} ${found.message}`, found.hint);
        }
      }
    }
  };
}
