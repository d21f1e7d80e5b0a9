// Checked by tsc, and never run.
import type { Note, Reason } from '@v/body-plan';

export function subjectOf(note: Note): string | undefined {
  switch (note.code) {
    case 'area-shared':
      return note.area;
    // @ts-expect-error A misspelt code is none of the union's.
    case 'area-shard':
      return undefined;
    case 'no-prefix':
      // @ts-expect-error A field belongs to its own code alone.
      return note.area;
    default:
      return note.part;
  }
}

// @ts-expect-error A misspelt code is none of the union's.
export const misspelt: Reason = { code: 'barefeet', message: '' };

// @ts-expect-error A code needs its fields.
export const incomplete: Reason = { code: 'hide-tag', message: '' };
