import type { Note } from '@v/body-plan';

export type { Note };

/** Notes without their repeats, and without the undefined values that JSON would drop. */
export function uniqueNotes(notes: Iterable<Note>): Note[] {
  const texts = new Set(Array.from(notes, (note) => JSON.stringify(note)));
  return Array.from(texts, (text) => JSON.parse(text) as Note);
}
