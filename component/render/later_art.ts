import { paintBoss } from "./foes/boss.ts";
import { paintDrifters } from "./foes/drifters.ts";
import { paintPortals } from "./foes/portals.ts";
import { paintThreats } from "./foes/threats.ts";
import type { LaterArt } from "./look.ts";
import { PERK_ICONS } from "./perk_icons.ts";
import { paintForge } from "./worlds/forge.ts";
import { paintGrove } from "./worlds/grove.ts";
import { paintReef } from "./worlds/reef.ts";
import { paintRift } from "./worlds/rift.ts";

export const LATER_ART: LaterArt = {
  sceneries: { reef: paintReef, grove: paintGrove, forge: paintForge, rift: paintRift },
  perkIcons: PERK_ICONS,
  paintFoes(pen, sprite, picture, look, instant): void {
    paintPortals(pen, picture, look, instant);
    paintBoss(pen, sprite, picture, look, instant);
    paintDrifters(sprite, picture, look, instant);
  },
  paintThreats,
};
