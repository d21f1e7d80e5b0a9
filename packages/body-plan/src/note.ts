/**
 * The data that each note carries, by code. A package that leaves notes of its own adds them here
 * with `declare module '@v/body-plan'`, so one list can hold the notes of the whole pipeline.
 */
export interface NoteFields {}

export type NoteCode = keyof NoteFields;

/** What every note has. The message is for people; programs read the code and its fields. */
export interface NoteBase {
  readonly message: string;
  /** The id of the part, item or option that it concerns. */
  readonly part?: string;
  readonly file?: string;
  /** One-based, in a text file. */
  readonly line?: number;
  /** In bytes, in a binary file. */
  readonly offset?: number;
}

/** The note with one of these codes. */
export type NoteOf<Code extends NoteCode> = {
  [Each in Code]: NoteBase & { readonly code: Each } & NoteFields[Each];
}[Code];

/** Something that the user should know, such as a missing file or a fallback. */
export type Note = NoteOf<NoteCode> | (NoteBase & { readonly code: string });
