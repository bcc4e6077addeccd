export type GameEventType =
  | "level-start"
  | "level-complete"
  | "game-over"
  | "launch"
  | "wall-bounce"
  | "paddle-bounce"
  | "ball-held"
  | "ball-nudged"
  | "ball-returned"
  | "ball-lost"
  | "life-lost"
  | "speed-up"
  | "brick-hit"
  | "brick-resisted"
  | "brick-destroyed"
  | "brick-healed"
  | "brick-grown"
  | "blast"
  | "fuse-lit"
  | "capsule-dropped"
  | "capsule-caught"
  | "capsule-ended"
  | "shot-fired"
  | "power-stored"
  | "power-used"
  | "streak-reward"
  | "descent-warning"
  | "descent"
  | "boss-hit"
  | "boss-row"
  | "boss-defeated"
  | "bomb-tell"
  | "bomb-dropped"
  | "bomb-hit"
  | "combo-raised"
  | "finale"
  | "tally"
  | "locks-opened"
  | "portal-entered"
  | "portal-left"
  | "drifter-came"
  | "drifter-destroyed"
  | "boss-blocked"
  | "boss-phase"
  | "beam-fired"
  | "perks-offered"
  | "perk-chosen"
  | "perk-acted";

/** A brick in play. `x` and `y` are its centre. */
export interface BrickState {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly row: number;
  readonly column: number;
  /** The hits it has left; 0 for the kinds that ordinary hits do not break. */
  readonly hits: number;
  readonly toughness: number;
  readonly power: string | null;
  /** The colour that its level gave it. */
  readonly color: string | null;
  /** False for a hidden brick until its first hit. */
  readonly visible: boolean;
  /** Whether its fuse is burning. */
  readonly lit: boolean;
}

/** Something that happened during a tick, and where. */
export interface GameEvent {
  readonly type: GameEventType;
  readonly x: number;
  readonly y: number;
  /** Which capsule, power, perk or reward; for a brick, what struck it; for `combo-raised`, the multiplier; for `game-over`, the outcome. */
  readonly kind: string;
  /** What it added to the score. */
  readonly points: number;
  readonly brick: BrickState | null;
}

export interface EventSink {
  events: GameEvent[] | null;
  /** False where nobody reads the events, as in verification. */
  listening: boolean;
  /** What the mode has yet to answer, in one that listens to its own game. */
  heard: GameEvent[] | null;
}

export function isHeard(sink: EventSink): boolean {
  return sink.listening || sink.heard !== null;
}

/** `points` only tells: `award` is what adds to the score. */
export function emit(
  sink: EventSink,
  type: GameEventType,
  x: number,
  y: number,
  kind = "",
  points = 0,
  brick: BrickState | null = null,
): void {
  if (!isHeard(sink)) return;
  const event = { type, x, y, kind, points, brick };
  if (sink.listening) (sink.events ??= []).push(event);
  // A copy, since a caller is free to change the events that it gets.
  sink.heard?.push({ ...event });
}

export const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);
