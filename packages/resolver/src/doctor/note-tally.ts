import { memo } from '../memo.js';
import { type Note, uniqueNotes } from '../notes.js';
import type { DoctorFailure } from './report.js';

const MAX_EXAMPLES = 5;

interface Kind {
  count: number;
  /** By file and message: many items fail on one file alike, and one example of that is enough. */
  readonly examples: Map<string, Note>;
  readonly items: Set<string>;
}

/** Counts notes by code, and keeps only a few of each. */
export class NoteTally {
  readonly #kinds = new Map<Note['code'], Kind>();

  add(notes: readonly Note[], item?: string): void {
    for (const note of uniqueNotes(notes)) {
      const kind = memo(this.#kinds, note.code, (): Kind => ({
        count: 0,
        examples: new Map(),
        items: new Set(),
      }));
      kind.count++;
      if (item) kind.items.add(item);
      if (kind.examples.size < MAX_EXAMPLES)
        memo(kind.examples, `${note.file} ${note.message}`, () => note);
    }
  }

  /** The commonest first. */
  list(): DoctorFailure[] {
    return Array.from(this.#kinds, ([code, { count, examples, items }]) => ({
      code,
      count,
      examples: [...examples.values()],
      items: [...items],
    })).sort((a, b) => b.count - a.count);
  }
}
