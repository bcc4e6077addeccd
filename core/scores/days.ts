// A daily game's seed is its UTC date as a number.

/** From an ISO 8601 time in UTC, such as "2027-01-31T23:59:00Z", to 20270131. */
export function seedOfDay(time: string): number {
  return Number(time.slice(0, 10).replaceAll("-", ""));
}

export function dayOfSeed(seed: number): string {
  return String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}
