import type { Note } from '../notes.js';
import type { Install } from '../sources/install.js';

const MAX_NAMED_FILES = 3;

const isIn = (location: string, { file = '' }: Note): boolean => file.startsWith(location);

/** The notes of tweak files whose records never reach the game, those of the given mods first. */
function lostTweakFiles({ notes, mods }: Install): Note[] {
  const isGiven = (note: Note): number => Number(mods.some(({ location }) => isIn(location, note)));
  return notes
    .filter(
      (note) => note.code === 'control-file-invalid' && 'lost' in note && note.lost !== 'nothing',
    )
    .filter(({ file = '' }) => !/\.xl$/i.test(file))
    .sort((a, b) => isGiven(b) - isGiven(a));
}

/** Sentences to append to "there is no such record": where it may have been lost. */
export function lostRecordsHint(install: Install, hasNoOtherLead: boolean): string {
  const lost = lostTweakFiles(install);
  const named = lost
    .slice(0, MAX_NAMED_FILES)
    .map(({ file, line, message }) => ` ${file}${line ? `:${line}` : ''}: ${message}`);
  if (named.length > 0) return ` It may be in a tweak file that does not load.${named.join('')}`;
  const bare = install.mods.find(({ name }) => !install.tweakFiles.some(({ mod }) => mod === name));
  return bare && hasNoOtherLead
    ? ` ${bare.name} has no tweak file; a mod keeps its records in r6/tweaks.`
    : '';
}
