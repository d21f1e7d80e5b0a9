import type { Note } from '@v/body-plan';
import { isGamePath, unique } from '@v/resolver/internal';

/** A record, with what loading and drawing it left. */
export interface NotedItem {
  readonly record: string;
  readonly notes: readonly Note[];
}

function someOf(names: readonly string[]): string {
  const more = names.length > 4 ? ` and ${names.length - 3} more` : '';
  return (more ? names.slice(0, 3) : names).join(', ') + more;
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
  const message = `Both genders get the feminine icon of ${someOf(records)}: ${cause}.`;
  return [{ code: 'icon-ungendered', records, message }];
}

/** The renderer declares this note, and this package does not depend on it. */
const standInFiles = (note: Note): readonly string[] =>
  (note.code as string) === 'material-stand-in' && 'files' in note ? (note.files as string[]) : [];

/** Without a game its files are all missing, which the note on stand-ins says once. */
const lacksGameFile = (note: Note): boolean =>
  'missing' in note && typeof note.missing === 'string' && isGamePath(note.missing);

/** The notes of all pictures, with those on stand-ins folded into one. */
export function pictureNotes(items: readonly NotedItem[], hasGame: boolean): Note[] {
  const all = items.flatMap(({ notes }) => notes);
  const others = all.filter(
    (note) => standInFiles(note).length === 0 && (hasGame || !lacksGameFile(note)),
  );
  const files = unique(all.flatMap(standInFiles));
  if (files.length === 0) return others;
  const records = items.flatMap(({ record, notes }) =>
    notes.flatMap(standInFiles).length > 0 ? record : [],
  );
  const cause = hasGame ? 'did not load' : 'did not load, as no game was given';
  const names = files.map((file) => file.replace(/^.*\\/, ''));
  const message = `Some colours of ${someOf(records)} are neutral stand-ins: ${someOf(names)} ${cause}.`;
  return [{ code: 'icon-stand-ins', records, files, message }, ...others];
}
