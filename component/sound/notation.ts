const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** From notes such as "A4 C#5 ." to MIDI pitches, with `null` for a rest. */
export function pitchesOf(notes: string): (number | null)[] {
  return notes.trim().split(/\s+/).map((note) =>
    note === "." ? null : SEMITONES[note[0]] + (note[1] === "#" ? 1 : 0) + 12 * (Number(note.at(-1)) + 1)
  );
}
