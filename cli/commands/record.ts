import { autoplay } from "../../core/bot/autoplay.ts";
import { MAX_SEED } from "../../core/game/random.ts";
import { openReplay } from "../../core/replay/read.ts";
import { rerun } from "../../core/replay/verify.ts";
import { type Command, DIFFICULTY_FLAG, formatFlag, MODE_FLAG } from "../arguments.ts";
import { FINE } from "../errors.ts";
import { gameOptions } from "../game_options.ts";
import { writeReplay } from "../replay_files.ts";
import { describeResult } from "../reporters/replays.ts";
import { harmless, print, printJson, progress } from "../terminal.ts";

export const record: Command = {
  name: "record",
  operands: "[LEVELS…] --out FILE",
  operandCount: [0, Infinity],
  about: "Has the best bot play a game, and writes its replay.\nIt quits survival after 10 minutes.",
  flags: {
    out: { value: "FILE", about: "the replay to write; name it *.replay.json" },
    mode: MODE_FLAG,
    difficulty: DIFFICULTY_FLAG,
    seed: { value: "N", about: "the seed (default: 1)" },
    trace: { about: "add a hash for every tick, to find the exact tick of a divergence" },
    format: formatFlag(),
  },
  example: "breakout record my-level.txt --out replays/my-level.replay.json",
  async run(args): Promise<number> {
    const path = args.required("out");
    const seed = args.integer("seed", 0, MAX_SEED);
    const options = await gameOptions(args, args.operands);
    progress("The bot is playing…");
    const played = autoplay({ ...options, seed }).toReplay();
    await writeReplay(path, args.has("trace") ? { ...played, ...rerun(openReplay(played), true) } : played);
    if (args.text("format") === "json") printJson({ path, ...played.result });
    else print(`Recorded ${harmless(path)}: ${describeResult(played.result)}`);
    return FINE;
  },
};
