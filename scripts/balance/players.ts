import type { BotOptions } from "../../core/bot/bot.ts";

export const HUMAN_LIKE: BotOptions = { delay: 200, error: 2.2 };
export const BEST: BotOptions = {};

export function seedsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
