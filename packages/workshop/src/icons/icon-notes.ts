import type { Note } from '@v/body-plan';
import { fileName, listed } from '@v/body-plan/internal';
import { isGamePath, unique } from '@v/resolver/internal';

/** A record, with what loading and drawing it left. */
export interface NotedItem {
  readonly record: string;
  readonly notes: readonly Note[];
}

export function skippedNote({ record, notes: [cause] }: NotedItem): Note {
  const message = `${record} gets no icon, as nothing of it can be drawn.${cause ? ` ${cause.message}` : ''}`;
  return { code: 'icon-skipped', record, message };
}

export function ungenderedNotes(records: readonly string[], hasGame: boolean): Note[] {
  if (records.length === 0) return [];
  const cause = hasGame
    ? 'their suffixes or visual tags leave the name of a gendered icon in doubt'
    : "the name of a gendered icon depends on the game's records, and no game was given";
  const message = `Both genders get the feminine icon of ${listed(records, 3)}: ${cause}.`;
  return [{ code: 'icon-ungendered', records, message }];
}

/** The renderer declares this note, and this package does not depend on it. */
const standInFiles = (note: Note): readonly string[] =>
  (note.code as string) === 'material-stand-in' && 'files' in note ? (note.files as string[]) : [];

/** One note for the items that are drawn without any of the files that `isAmong` picks. */
function standInNotes(
  items: readonly NotedItem[],
  isAmong: (file: string) => boolean,
  cause: string,
): Note[] {
  const filesOf = ({ notes }: NotedItem): string[] => notes.flatMap(standInFiles).filter(isAmong);
  const files = unique(items.flatMap(filesOf));
  if (files.length === 0) return [];
  const records = items.filter((item) => filesOf(item).length > 0).map(({ record }) => record);
  const names = files.map(fileName);
  const message = `Some colours of ${listed(records, 3)} are neutral stand-ins, as ${cause}: ${listed(names, 3)}.`;
  return [{ code: 'icon-stand-ins', records, files, message }];
}

/** The notes of all pictures. Those on stand-ins become one for the game's files, and one for the rest. */
export function pictureNotes(items: readonly NotedItem[], hasGame: boolean): Note[] {
  const needsGame = (file: string): boolean => !hasGame && isGamePath(file);
  const all = items.flatMap(({ notes }) => notes);
  const saidOnce = new Set(all.flatMap(standInFiles));
  const isSaid = (note: Note): boolean =>
    standInFiles(note).length > 0 ||
    (note.missing !== undefined && (saidOnce.has(note.missing) || needsGame(note.missing)));
  return [
    ...standInNotes(items, needsGame, 'no game was given for these files'),
    ...standInNotes(items, (file) => !needsGame(file), 'these files are missing or broken'),
    ...all.filter((note) => !isSaid(note)),
  ];
}
