import firstLight from "../../levels/01-first-light.txt" with { type: "text" };
import sunrise from "../../levels/02-sunrise.txt" with { type: "text" };
import toolbox from "../../levels/03-toolbox.txt" with { type: "text" };
import powderTrail from "../../levels/04-powder-trail.txt" with { type: "text" };
import chimney from "../../levels/05-chimney.txt" with { type: "text" };
import strawberry from "../../levels/06-strawberry.txt" with { type: "text" };
import prism from "../../levels/07-prism.txt" with { type: "text" };
import shootingGallery from "../../levels/08-shooting-gallery.txt" with { type: "text" };
import ghostShip from "../../levels/09-ghost-ship.txt" with { type: "text" };
import lowCeiling from "../../levels/10-low-ceiling.txt" with { type: "text" };
import theVisitor from "../../levels/11-the-visitor.txt" with { type: "text" };
import heartbeat from "../../levels/12-heartbeat.txt" with { type: "text" };
import kitchenGarden from "../../levels/13-kitchen-garden.txt" with { type: "text" };
import colonnade from "../../levels/14-colonnade.txt" with { type: "text" };
import theKeep from "../../levels/15-the-keep.txt" with { type: "text" };
import pinball from "../../levels/16-pinball.txt" with { type: "text" };
import jellyfish from "../../levels/17-jellyfish.txt" with { type: "text" };
import safeCracker from "../../levels/18-safe-cracker.txt" with { type: "text" };
import hourglass from "../../levels/19-hourglass.txt" with { type: "text" };
import minefield from "../../levels/20-minefield.txt" with { type: "text" };
import doubleHelix from "../../levels/21-double-helix.txt" with { type: "text" };
import mothership from "../../levels/22-mothership.txt" with { type: "text" };
import type { Level } from "./level.ts";
import { hashLevelSet } from "./packed.ts";
import { parseLevels } from "./parse.ts";

const FILES = [
  firstLight,
  sunrise,
  toolbox,
  powderTrail,
  chimney,
  strawberry,
  prism,
  shootingGallery,
  ghostShip,
  lowCeiling,
  theVisitor,
  heartbeat,
  kitchenGarden,
  colonnade,
  theKeep,
  pinball,
  jellyfish,
  safeCracker,
  hourglass,
  minefield,
  doubleHelix,
  mothership,
];

let levels: readonly Level[] | undefined;

/** The shipped levels, in order. A test keeps this list the same as the `levels/` folder. */
export function campaignLevels(): readonly Level[] {
  return levels ??= FILES.flatMap((text) => parseLevels(text).levels);
}

/** Whether a level set's hash is that of the shipped levels. */
export function isCampaign(set: string): boolean {
  return set === hashLevelSet(campaignLevels());
}
