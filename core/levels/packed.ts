// Levels as a replay stores them. They are data rather than level text, so that no change to the reader's guesses
// can ever change an old replay.
import { asBoolean, asChoice, asFields, asInteger, asList, asNumber, asText, type Fields, refuse } from "../data.ts";
import { fingerprint } from "../game/mix.ts";
import type { Rules } from "../game/world.ts";
import {
  BONUSES,
  type Cell,
  gameplayKey,
  type Level,
  type LevelSettings,
  makeLevel,
  MAX_DESCENT_SECONDS,
  MAX_LEVELS,
  MAX_SIDE,
  MAX_TOUGHNESS,
} from "./level.ts";

export interface PackedLevel extends LevelSettings {
  /** Each different brick of the level, once. */
  readonly bricks: readonly Cell[];
  /** Rows of places in `bricks`, counted from 1 and separated by spaces; 0 is empty. */
  readonly grid: readonly string[];
}

export function packLevel({ name, author, descent, boss, streak, dropRate, cells }: Level): PackedLevel {
  const bricks: Cell[] = [];
  const places = new Map<string, number>();
  function place(cell: Cell | null): number {
    if (!cell) return 0;
    const key = gameplayKey(cell) + cell.color;
    if (!places.has(key)) places.set(key, bricks.push({ ...cell }));
    return places.get(key)!;
  }
  return { name, author, descent, boss, streak, dropRate, bricks, grid: cells.map((row) => row.map(place).join(" ")) };
}

export function unpackLevels(value: unknown, rules: Rules): Level[] {
  return asList(value, "levels", 1, MAX_LEVELS).map((level, index) => {
    const name = `levels[${index}]`;
    const fields = asFields(level, name);
    return makeLevel(unpackCells(fields, name, rules), {
      name: asText(fields.name, `${name}.name`),
      author: asText(fields.author, `${name}.author`),
      descent: asNumber(fields.descent, `${name}.descent`, 0, MAX_DESCENT_SECONDS),
      boss: asBoolean(fields.boss, `${name}.boss`),
      streak: asBoolean(fields.streak, `${name}.streak`),
      dropRate: fields.dropRate === null ? null : asNumber(fields.dropRate, `${name}.dropRate`, 0, 100),
    });
  });
}

function unpackCells(level: Fields, name: string, rules: Rules): (Cell | null)[][] {
  const bricks = asList(level.bricks, `${name}.bricks`).map((cell, at) =>
    checkCell(cell, `${name}.bricks[${at}]`, rules)
  );
  const palette = [null, ...bricks];
  let width = 0;
  return asList(level.grid, `${name}.grid`, 1, MAX_SIDE).map((text, index) => {
    const rowName = `${name}.grid[${index}]`;
    const places = asText(text, rowName).split(" ", MAX_SIDE + 1);
    width ||= Math.min(places.length, MAX_SIDE);
    if (places.length !== width) refuse(rowName, `${width} cells wide`, places.length);
    return places.map((place) => {
      const cell = palette[Number(place)];
      return cell === undefined ? refuse(`a cell of ${rowName}`, `a number from 0 to ${bricks.length}`, place) : cell;
    });
  });
}

function checkCell(value: unknown, name: string, rules: Rules): Cell {
  const { kind, toughness, hits, power, color, drop, bonus } = asFields(value, name);
  const type = rules.brickTypes[asChoice(kind, `${name}.kind`, Object.keys(rules.brickTypes)) as string];
  const [least, most] = type.toughness > 0 ? [1, MAX_TOUGHNESS] : [0, 0];
  const cell: { -readonly [Key in keyof Cell]: Cell[Key] } = {
    kind: type.kind,
    toughness: asInteger(toughness, `${name}.toughness`, least, most),
  };
  if (hits !== undefined) cell.hits = asInteger(hits, `${name}.hits`, 1, cell.toughness);
  if (kind === "power") cell.power = asChoice(power, `${name}.power`, Object.keys(rules.powerTypes));
  if (color !== undefined) {
    cell.color = asText(color, `${name}.color`);
    if (!/^#[0-9a-f]{6}$/.test(cell.color)) refuse(`${name}.color`, "like #ff8800", color);
  }
  if (drop !== undefined) {
    cell.drop = asChoice(drop, `${name}.drop`, [...Object.keys(rules.capsuleTypes), "random", "none"]);
  }
  if (bonus !== undefined) cell.bonus = asChoice(bonus, `${name}.bonus`, BONUSES);
  return cell;
}

/** Equal for two levels that play alike, whatever their names and colours and however their files were saved. */
export function gameplayText({ descent, boss, streak, dropRate, cells }: Level): string {
  return [descent, boss, streak, dropRate, ...cells.map((row) => row.map(gameplayKey).join(","))].join(";");
}

export function hashLevelSet(levels: readonly Level[]): string {
  return fingerprint(levels.map(gameplayText).join("\n"));
}
