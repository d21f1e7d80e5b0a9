import type { Note } from '@v/body-plan';
import { uniqueNotes } from '@v/resolver/internal';
import { WorkshopError } from '../errors.js';
import type { Input } from '../inputs/input.js';
import type { AddOnLayout, JobResult } from '../job.js';
import { packAddOn } from './add-on.js';
import { xlFor } from './xl-lines.js';

/** An edited mesh. `source` and `path` are depot paths in a mod, and names for a lone file. */
export interface Made {
  readonly source: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

export const PERMISSION: Note = {
  code: 'permission',
  message: "If this is someone else's work, you need their permission to share the result.",
};

/** A job's meshes as what the user gets: files of the input's kind, or an add-on to the mod. */
export function deliver(
  input: Input,
  made: readonly Made[],
  notes: readonly Note[],
  { suffix, layout }: { readonly suffix: string; readonly layout?: AddOnLayout },
): Pick<JobResult, 'files' | 'notes'> {
  const resources = new Map(made.map(({ path, bytes }) => [path, bytes]));
  const skip = notes.find(({ code }) => code === 'mesh-skipped');
  if (input.kind === 'file' && skip) throw new WorkshopError('not-editable', skip.message);
  if (made.length === 0) return { files: resources, notes: uniqueNotes(notes) };
  const files =
    input.kind === 'file'
      ? resources
      : packAddOn(input, { suffix, resources, xl: xlFor(input.game.resources, made) }, layout);
  return { files, notes: uniqueNotes([...notes, PERMISSION]) };
}
