// Packages add their note codes to `NoteFields` with `declare module`. That takes effect only if
// the file that says so is reached from the entry point which a program imports.
import assert from 'node:assert/strict';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { listEntries, listSources } from '../workspace.js';
import { compileStrictly } from './project.js';

const program = (specifier) => `
import type { Note, NoteCode } from '@v/body-plan';
export * as library from '${specifier}';

export const isClosed: string extends NoteCode ? false : true = true;
export function read(note: Note): string | undefined {
  if (note.code === 'area-shared') return note.area;
  // @ts-expect-error The code is misspelt.
  if (note.code === 'area-shard') return note.message;
  // @ts-expect-error Only some codes have the field.
  return note.area;
}`;

const addsCodes = (file) =>
  file.endsWith('.d.ts') && /^declare module '@v\/body-plan'/m.test(readFileSync(file, 'utf8'));

/** Compiles a program for each public entry point, with the libraries' own types checked too. */
export async function checkTypes(app) {
  for (const { specifier, owner } of listEntries().filter(({ isInternal }) => !isInternal)) {
    await compileStrictly(app, program(specifier));
    const listed = await compileStrictly(app, program(specifier), '--listFilesOnly');
    const reached = listed
      .trim()
      .split(/\r?\n/)
      .map((file) => realpathSync(file));
    const installed = realpathSync(join(app.cwd, 'node_modules', owner));
    const missed = listSources(installed).filter(
      (file) => addsCodes(file) && !reached.includes(file),
    );
    assert.deepEqual(missed, [], `${specifier} must bring in the note codes of ${missed}.`);
  }
}
