/** Something wrong or doubtful in a level file. */
export interface Diagnostic {
  /** From 1. */
  readonly line: number;
  /** From 1, in characters. */
  readonly column: number;
  /** How many characters it is about. */
  readonly length: number;
  readonly severity: "error" | "warning" | "note";
  /** A stable name, such as `ragged-row`. */
  readonly rule: string;
  readonly message: string;
  /** What to type instead. */
  readonly hint: string;
  /** How often the fault occurs in the file. The position is that of the first. */
  readonly count: number;
}

export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A line number and a way to the rest, which spares working out columns for the thousandth repeat of a fault. */
export type LazyPlace = [line: number, find: () => Place];

/** A line of a file, with its number. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export const FILE_START: Place = { line: 1, column: 1, length: 1 };

/** Past this many different faults of one rule in one file, the rest are counted with the last. */
const MOST_PER_RULE = 200;
const MOST_LINES_LISTED = 5;

interface Fault extends Omit<Diagnostic, "count"> {
  count: number;
  readonly otherLines: number[];
}

/** Where `part` stands in a line, searching from the UTF-16 offset `from`; by default, all of the line's text. */
export function placeIn({ number, text }: Line, part = text.trim(), from = 0): Place {
  const offset = text.indexOf(part, from);
  const column = [...text.slice(0, offset < 0 ? from : offset)].length + 1;
  return { line: number, column, length: Math.max(1, [...part].length) };
}

/** Collects a file's diagnostics, and folds a fault that repeats into one. */
export class Report {
  readonly #rules = new Map<string, Map<string, Fault>>();

  /** A place or a hint that is dear to work out may be a function: it is called for the first of a fault only. */
  add(
    severity: Diagnostic["severity"],
    rule: string,
    place: Place | LazyPlace,
    message: string,
    hint: string | (() => string),
    times = 1,
  ): void {
    const faults = this.#rules.get(rule) ?? new Map<string, Fault>();
    this.#rules.set(rule, faults);
    if (!faults.has(message) && faults.size >= MOST_PER_RULE) message = "more faults of this kind follow";
    const fault = faults.get(message);
    if (!fault) {
      const where = Array.isArray(place) ? place[1]() : place;
      if (typeof hint !== "string") hint = hint();
      faults.set(message, { ...where, severity, rule, message, hint, count: times, otherLines: [] });
      return;
    }
    fault.count += times;
    const line = Array.isArray(place) ? place[0] : place.line;
    const { otherLines } = fault;
    if (otherLines.length <= MOST_LINES_LISTED && line !== (otherLines.at(-1) ?? fault.line)) otherLines.push(line);
  }

  has(rule: string): boolean {
    return this.#rules.has(rule);
  }

  clear(): void {
    this.#rules.clear();
  }

  /** In the order of the file. */
  get diagnostics(): Diagnostic[] {
    return [...this.#rules.values()].flatMap((faults) => [...faults.values()]).map(({ otherLines, ...fault }) => {
      const listed = otherLines.map((line, index) => index < MOST_LINES_LISTED ? line : "…").join(", ");
      const also = listed && `; also on line${otherLines.length > 1 ? "s" : ""} ${listed}`;
      return fault.count > 1 ? { ...fault, message: `${fault.message} (${fault.count} times${also})` } : fault;
    }).sort((one, other) => one.line - other.line || one.column - other.column);
  }
}
