import type { LevelText } from "./level_text.ts";

export function newlineOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

/** Changes to some lines of a text, by their numbers from 1. Every other line keeps its bytes, and its ending. */
export class Patch {
  readonly #file: LevelText;
  readonly #replaced = new Map<number, string | null>();
  /** By the number of the line that they follow. */
  readonly #added = new Map<number, string[]>();

  constructor(file: LevelText) {
    this.#file = file;
  }

  get isEmpty(): boolean {
    return this.#replaced.size + this.#added.size === 0;
  }

  /** As it is in the file, with any comment. */
  lineAt(number: number): string {
    return this.#file.lines[number - 1];
  }

  replace(number: number, text: string): void {
    if (text !== this.lineAt(number)) this.#replaced.set(number, text);
  }

  remove(number: number): void {
    this.#replaced.set(number, null);
  }

  addAfter(number: number, ...lines: string[]): void {
    if (lines.length > 0) this.#added.set(number, [...this.#added.get(number) ?? [], ...lines]);
  }

  toString(): string {
    const { text, lines } = this.#file;
    const endings = text.match(/\r\n|\r|\n/g) ?? [];
    const newline = newlineOf(text);
    const pieces: string[] = [];
    const addAfter = (number: number): void => this.#added.get(number)?.forEach((line) => pieces.push(line, newline));
    addAfter(0);
    lines.forEach((line, index) => {
      const replaced = this.#replaced.get(index + 1);
      if (replaced !== null) pieces.push(replaced ?? line, endings[index] ?? newline);
      addAfter(index + 1);
    });
    return (text.startsWith("\ufeff") ? "\ufeff" : "") + pieces.slice(0, -1).join("");
  }
}
