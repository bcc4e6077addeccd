function editDistance(from: string, to: string): number {
  let above: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let at = 1; at <= to.length; at++) {
      const swapped = row > 1 && from[row - 1] === to[at - 2] && from[row - 2] === to[at - 1];
      const replaced = previous[at - 1] + (from[row - 1] === to[at - 1] ? 0 : 1);
      current[at] = Math.min(previous[at] + 1, current[at - 1] + 1, replaced, swapped ? above[at - 2] + 1 : replaced);
    }
    [above, previous] = [previous, current];
  }
  return previous[to.length];
}

/** The choice that `word` is most likely a slip for. */
export function closest(word: string, choices: readonly string[]): string | undefined {
  const distances = choices.map((choice) =>
    Math.abs(word.length - choice.length) > 2 ? Infinity : editDistance(word.toLowerCase(), choice)
  );
  const least = Math.min(...distances);
  return least <= (word.length > 4 ? 2 : 1) ? choices[distances.indexOf(least)] : undefined;
}
