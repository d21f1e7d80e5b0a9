import type { Note as PlanNote } from '@v/body-plan';

/** Something that was missing, broken or assumed. It cost only its own part. */
export type Note = PlanNote & {
  /** The property that holds the fault, such as `appearanceResource`. */
  readonly field?: string;
  /** The name or depot path that was looked for and not found, as it was written. */
  readonly missing?: string;
  /** Names like `missing` that do exist, nearest first. */
  readonly near?: readonly string[];
};

/** Notes without their repeats, and without the undefined values that JSON would drop. */
export function uniqueNotes(notes: Iterable<Note>): Note[] {
  const texts = new Set(Array.from(notes, (note) => JSON.stringify(note)));
  return Array.from(texts, (text) => JSON.parse(text) as Note);
}
