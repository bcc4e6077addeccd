// Records a set of games that between them cover every mode, brick, capsule, power and input.
// `deno run -A scripts/record_games.ts FOLDER [SEED]`: for a new rules version, whose games the old ones cannot cover.
import { join } from "node:path";
import { writeReplay } from "../cli/replay_files.ts";
import { autoplay } from "../core/bot/autoplay.ts";
import { withTrace } from "../core/replay/verify.ts";
import { LATEST_RULES } from "../core/rules/lookup.ts";
import {
  createBot,
  createGame,
  type GameOptions,
  type GameState,
  type Input,
  parseLevels,
  type Replay,
} from "../mod.ts";
import everything from "../tests/fixtures/everything.txt" with { type: "text" };
import everything2 from "../tests/fixtures/everything-2.txt" with { type: "text" };

const rules = LATEST_RULES;
const CHEATS: Readonly<Record<number, Input["cheat"]>> = { 900: "life", 1500: "reset", 2400: "next", 3600: 3 };

function play(options: GameOptions, choose: (state: GameState, best: Input) => Input): Replay {
  const { state, step, toReplay } = createGame({ rules, ...options });
  const bot = createBot({ seed: options.seed });
  while (state.outcome === "unfinished") step(choose(state, bot.input(state)));
  return toReplay();
}

/** Also catches the harmful capsules, which the bot would dodge. */
function greedily({ capsules, balls }: GameState, best: Input): Input {
  const capsule = capsules.find(({ y }) => y > 86 && y < 92);
  return capsule && balls.every(({ y, vy }) => y < 80 || vy < 0) ? { ...best, target: capsule.x } : best;
}

function byKeys({ tick, paddle }: GameState, { target, action }: Input): Input {
  const gap = tick > 6000 ? 0 : target! - paddle.x;
  return { move: gap > 1 ? 1 : gap < -1 ? -1 : 0, action, cheat: CHEATS[tick] };
}

const [folder, typedSeed = "1"] = Deno.args;
const seed = Number(typedSeed);
const games = {
  "campaign": autoplay({ rules, difficulty: "hard", seed }).toReplay(),
  "invasion": autoplay({ rules, mode: "invasion", difficulty: "easy", seed }).toReplay(),
  "shuffle": autoplay({ rules, mode: "shuffle", seed }).toReplay(),
  "survival": withTrace(autoplay({ rules, mode: "survival", difficulty: "hard", seed }, 45).toReplay()),
  "everything": withTrace(play({ levels: parseLevels(everything).levels, seed }, greedily)),
  "everything-2": play({ levels: parseLevels(everything2).levels, seed }, greedily),
  "run": autoplay({ rules, mode: "run", seed }).toReplay(),
  "daily": withTrace(autoplay({ rules, mode: "daily", seed: 20270131 }, 30).toReplay()),
  "keys-and-cheats": withTrace(play({ mode: "invasion", difficulty: "hard", seed }, byKeys)),
};
for (const [name, replay] of Object.entries(games)) await writeReplay(join(folder, `${name}.replay.json`), replay);
