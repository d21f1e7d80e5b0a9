import type { Note } from '@v/resolver';
import type { CollectedNote } from '../survey/collector.js';
import { missingPath, type NoteRule } from '../survey/route-notes.js';
import type { Survey } from '../survey/survey.js';
import { renameTo } from '../words.js';
import { type Fault, warningUnless } from './rule.js';

export const SAVE_AGAIN = 'Save the file again from WolvenKit, or restore it from a copy.';

const NOT_CAUSE = 'message reason part file line offset field missing near'.split(' ');

/** The fix that a note suggests by itself. */
function fixOf(note: Note): string | undefined {
  if (note.code === 'resource-broken') return SAVE_AGAIN;
  const isPath = missingPath(note) !== undefined;
  const [near] = note.near ?? [];
  if (near === undefined) return isPath ? 'Ship that file, or correct the path.' : undefined;
  return isPath ? renameTo([near]) : `Change it to "${near}", or rename that to match.`;
}

/** A file that our reader does not support may well be sound. */
const isPastReader = (note: Note): boolean =>
  note.code === 'resource-broken' && (note.error === 'unsupported' || note.error === 'limit');

/** A note's code and data, without its wording, its place or the name that it misses. */
function causeOf(note: Note): string {
  return JSON.stringify(Object.entries(note).filter(([key]) => !NOT_CAUSE.includes(key)));
}

/** One of the resolver's notes as a fault. */
export function faultFromNote({
  note,
  looks,
  isUsed,
  isUncertain,
}: CollectedNote): Fault & { cause: string } {
  const { file = '', line, field, missing: name, near } = note;
  // Suggestions belong in the fix, and `reason` is the sentence without them.
  const sentence = ('cause' in note && note.cause === 'no-name' && note.reason) || note.message;
  return {
    file,
    line,
    field,
    message: isUncertain ? `${sentence} The game or another mod may supply it.` : sentence,
    name,
    cause: `${causeOf(note)} ${isUncertain ?? false}`,
    near,
    looks,
    fix: fixOf(note),
    severity: warningUnless(isUsed && !isUncertain && !isPastReader(note)),
  };
}

/** The resolver's notes for a rule, as faults. */
export const faultsFromNotes = (survey: Survey, rule: NoteRule): Fault[] =>
  survey.notesFor(rule).map(faultFromNote);
