import type { BossType } from "../../../engine/world.ts";
import { BEAM, BOMB, BROOD, BUILD, FAN, RUBBLE, STING } from "./attacks.ts";
import { fighter } from "./fighter.ts";
import { dart, stalk, sweep } from "./moves.ts";

/** One for each world, in order. */
export const BOSSES_2: readonly BossType[] = [
  fighter({ kind: "raider", width: 26, phases: [{ fromHealth: 9, move: stalk(14), attacks: [BOMB], seconds: 5 }] }),
  fighter({
    kind: "kraken",
    width: 26,
    phases: [{ fromHealth: 10, move: sweep(11), attacks: [BROOD, FAN], seconds: 4.5 }],
  }),
  fighter({
    kind: "hornet",
    width: 20,
    phases: [{ fromHealth: 9, move: dart(70), attacks: [STING, BUILD, STING], seconds: 3.8 }],
  }),
  fighter({
    kind: "golem",
    width: 30,
    phases: [
      { fromHealth: 12, move: stalk(12), attacks: [BEAM], seconds: 4.5 },
      { fromHealth: 6, move: stalk(16), attacks: [RUBBLE, BEAM], seconds: 3.6 },
    ],
  }),
  fighter({
    kind: "watcher",
    width: 26,
    phases: [
      { fromHealth: 12, move: sweep(12), attacks: [FAN, BUILD], seconds: 4.2 },
      { fromHealth: 8, move: stalk(20), attacks: [BEAM, BROOD], seconds: 3.4 },
      { fromHealth: 4, move: dart(60), attacks: [STING, RUBBLE, BEAM], seconds: 2.8 },
    ],
  }),
];
