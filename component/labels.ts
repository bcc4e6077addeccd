// Every text that a player reads. The `labels` property replaces any of them by key.
import type { Host } from "./host.ts";

export const LABELS = {
  title: "Breakout",
  rules: "Keep the ball up and break every brick. Catch capsules; lettered bricks hold powers.",
  controls: "Move: mouse, finger or ← →. Launch and use a power: click, tap or Space. Pause: P.",
  keys: "A and D also move, W and ↑ also launch. Q quits, M mutes. Gamepad: stick, A and Start.",
  cheatKeys: "Cheats: L life, R reset, N next level, 1–9 jump.",
  name: "Name",
  anonymous: "Player",
  mode: "Mode",
  difficulty: "Difficulty",
  play: "Play",
  loading: "Loading…",
  options: "Options",
  about: "About",
  back: "Back",
  bricks: "Bricks",
  capsules: "Capsules",
  powers: "Stored powers",
  streaks: "Streak powers",
  score: "Score",
  best: "Best",
  level: "Level",
  lives: "Lives",
  time: "Time",
  power: "Power",
  noPower: "Empty",
  seconds: "{0} s",
  levelTitle: "Level {0}",
  launch: "Click, tap or press Space to launch",
  lifeLost: "Lives left: {0}",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  mute: "Mute",
  fullscreen: "Full screen",
  quit: "Quit",
  quitQuestion: "Quit this game?",
  keepPlaying: "Keep playing",
  won: "You win!",
  wonNote: "The sky is clear.",
  lost: "Game over",
  summary: "Level {0} in {1}",
  ranked: "Number {0} in the top ten!",
  unranked: "Not in the top ten this time.",
  cheated: "Cheat keys were used, so this score does not count.",
  saving: "Saving the score…",
  keptHere: "The score server did not take it, so it is kept on this device.",
  topTen: "Top ten",
  again: "Play again",
  watch: "Watch",
  save: "Save replay",
  menu: "Menu",
  position: "Position",
  speed: "Speed",
  error: "The game cannot start",
  "streak.brick-destroyer": "Brick destroyer",
  "streak.brick-destroyer.about": "A long run of hits deals one to every brick",
  "streak.wall-destroyer": "Wall destroyer",
  "streak.wall-destroyer.about": "A longer run removes the grey walls",
};

export interface Translate {
  (key: keyof typeof LABELS, ...values: (string | number)[]): string;
  /** The name of a mode, difficulty, brick, capsule or power, under the key `group.kind`. */
  nameOf(group: string, kind: string): string;
  /** Its description, under the key `group.kind.about`. */
  aboutOf(group: string, kind: string, english: string): string;
}

export function translator(host: Host): Translate {
  const find = (key: string, english: string): string => String(host.labels?.[key] ?? english);
  const say: Translate = (key, ...values) =>
    find(key, LABELS[key]).replace(/\{(\d)\}/g, (_, at) => `${values[at] ?? ""}`);
  say.nameOf = (group, kind) => find(`${group}.${kind}`, kind[0].toUpperCase() + kind.slice(1));
  say.aboutOf = (group, kind, english) => find(`${group}.${kind}.about`, english);
  return say;
}
