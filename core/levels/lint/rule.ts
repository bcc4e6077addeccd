import type { Rules } from "../../engine/world.ts";
import type { Spot } from "../edit/painting.ts";
import type { Level } from "../level.ts";
import type { Place } from "../read/diagnostics.ts";
import type { SourcedLevel } from "../read/source.ts";
import type { OpenedWall } from "./opened_wall.ts";

export interface Finding {
  readonly place?: Place;
  /** Follows the level's title. */
  readonly message: string;
  readonly hint: string;
  /** The cells that it is about. */
  spots?(): Spot[];
  /** One way to mend it. Unlike a fix of the text, it changes how the level plays. */
  mend?(): Level;
}

export interface LintContext {
  readonly path: string;
  readonly rules: Rules;
  /** The first level of this run. */
  readonly first: Level;
  /** Where each level seen so far in this run stands, by its fingerprint. */
  readonly seen: Map<string, string>;
  /** `null` if nothing in the level is solid. */
  readonly opened: OpenedWall | null;
}

/** A check on how a level will play. Those on how it is written are made while reading. */
export interface LintRule {
  readonly name: string;
  check(source: SourcedLevel, context: LintContext): Finding | undefined;
}
