/** A Mulberry32 generator: its whole state is one 32-bit integer. */
export interface Random {
  state: number;
}

export const MAX_SEED = 0xffffffff;

/** `stream` gives one seed several unrelated sequences. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: Math.imul(seed ^ Math.imul(stream, 0x632be5ab), 0x9e3779b1) };
}

/** At least 0 and less than 1. */
export function nextFraction(random: Random): number {
  let bits = random.state = (random.state + 0x6d2b79f5) | 0;
  bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x100000000;
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(nextFraction(random) * choices.length)];
}

export function shuffled<T>(random: Random, things: readonly T[]): T[] {
  const rest = [...things];
  return things.map(() => rest.splice(Math.floor(nextFraction(random) * rest.length), 1)[0]);
}

/** Between `least` and `most` in size, of either sign. */
export function eitherWay(random: Random, least: number, most: number): number {
  const size = least + nextFraction(random) * (most - least);
  return nextFraction(random) < 0.5 ? -size : size;
}
