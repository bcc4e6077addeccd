// Checking data that came from a file: each check returns the value, or throws a message that names the cause.
import { quote } from "../text/wording.ts";
import { DataError } from "./errors.ts";

export type Fields = Readonly<Record<string, unknown>>;

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new DataError(`${name} must be ${wanted}, but is ${quote(value)}`);
}

export function asFields(value: unknown, name: string): Fields {
  const fits = typeof value === "object" && value !== null && !Array.isArray(value);
  return fits ? value as Fields : refuse(name, "an object", value);
}

export function asList(value: unknown, name: string, least = 0, most = Infinity): readonly unknown[] {
  if (!Array.isArray(value)) refuse(name, "a list", value);
  if (value.length < least) refuse(`the length of ${name}`, `at least ${least}`, value.length);
  return value.length > most ? refuse(`the length of ${name}`, `at most ${most}`, value.length) : value;
}

export function asText(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(name, "text", value);
}

export function asBoolean(value: unknown, name: string): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

export function asNumber(value: unknown, name: string, least: number, most: number): number {
  const fits = typeof value === "number" && value >= least && value <= most;
  return fits ? value : refuse(name, `a number from ${least} to ${most}`, value);
}

export function asInteger(value: unknown, name: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value as number >= least && value as number <= most) return value as number;
  return refuse(name, `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`}`, value);
}

/** For a number that was typed: digits only, so that "", "1e3" and "0x10" are refused. */
export function wholeNumber(text: string, name: string, least?: number, most?: number): number {
  return asInteger(/^\d+$/.test(text) ? Number(text) : text, name, least, most);
}

export function asChoice<T>(value: unknown, name: string, choices: readonly T[]): T {
  return choices.includes(value as T) ? value as T : refuse(name, `one of ${choices.join(", ")}`, value);
}

/** Refuses a file that a later release wrote, rather than misread it. */
export function asVersion(value: unknown, name: string, latest: number): number {
  const version = asInteger(value, name, 1);
  if (version <= latest) return version;
  throw new DataError(`${name} ${version} is newer than this release, which knows up to ${latest}: upgrade to open it`);
}
