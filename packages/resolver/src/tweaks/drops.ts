import type { LineProblem, TweakEntry } from '@v/formats';
import type { Note } from '../notes.js';
import { MAX_BASE_CHAIN, type TweakSource } from './changeset.js';
import { problemNote } from './control-file.js';
import type { DropCause, DroppedRecord } from './tweaks.js';

/** Each cause in words, given the base or type that the entry names. */
const REASONS: Record<DropCause, (named: string) => string> = {
  'unknown-base': (base) => `its $base, ${base}, is not in the game or declared before it`,
  'self-base': () => 'its $base is itself; to edit a record that exists, leave $base out',
  'other-type': () => 'it exists already, with another type than its $base',
  'long-chain': () => `its chain of $base is over ${MAX_BASE_CHAIN} records long`,
  'no-base': () => 'no such record exists, and it has no $base or $type',
  'unknown-type': (type) => `its $type, ${type}, is not a type of item, such as Clothing`,
};

/** What TweakXL leaves out of the files that it reads, with a note for each. */
export class Drops {
  readonly records: DroppedRecord[] = [];
  readonly #noted = new Set<string>();

  constructor(readonly notes: Note[]) {}

  record({ file, mod }: TweakSource, entry: TweakEntry, cause: DropCause, named = ''): void {
    const { name } = entry;
    const line = entry.attribute(cause === 'unknown-type' ? '$type' : '$base')?.line ?? entry.line;
    const reason = REASONS[cause](named);
    const hasBase = cause !== 'no-base' && cause !== 'unknown-type';
    this.records.push({ name, file, line, mod, cause, reason, base: hasBase ? named : undefined });
    if (!this.#isNew(file, line, reason)) return;
    const message = `TweakXL drops ${entry.isInstance ? `${name} and its sister instances` : name}: ${reason}.`;
    const note = { record: name, message, file, line };
    if (cause === 'no-base') this.notes.push({ code: 'record-unknown', ...note, missing: name });
    else if (cause === 'unknown-type') {
      this.notes.push(problemNote(file, { problem: cause, lost: 'entry', key: '$type', ...note }));
    } else {
      const missing = cause === 'unknown-base' && { missing: named };
      this.notes.push({ code: 'record-base-unknown', base: named, cause, ...note, ...missing });
    }
  }

  problem({ file }: TweakSource, problem: LineProblem): void {
    const kind = `${problem.problem} ${problem.key}`;
    if (this.#isNew(file, problem.line, kind)) this.notes.push(problemNote(file, problem));
  }

  /** The instances of one template fail alike, and share a note. */
  #isNew(...fault: [file: string, line: number, kind: string]): boolean {
    return this.#noted.size < this.#noted.add(fault.join('\n')).size;
  }
}
