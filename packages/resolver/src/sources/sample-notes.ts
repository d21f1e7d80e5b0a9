import type { Note } from '@v/body-plan';
import { tweakId } from '@v/formats';
import { gameRecordName } from '@v/formats/internal';
import { isGamePath } from '../depot/game-paths.js';

/** The renderer's, which this package cannot name as types. */
const STAND_IN_CODES: readonly string[] = ['material-stand-in'];
const SAVE_CODES: readonly Note['code'][] = ['saved-choice-missing', 'saved-option-unknown'];

/** What a note misses, if the game itself would be expected to have it. */
function gameContentIn(note: Note): string | undefined {
  const { code, missing } = note;
  if (missing === undefined) return undefined;
  const isFile = 'cause' in note && note.cause === 'no-file' && isGamePath(missing);
  const isRecord = code === 'record-missing' && gameRecordName(tweakId(missing)) !== undefined;
  return isFile || isRecord || SAVE_CODES.includes(code) ? missing : undefined;
}

/**
 * For notes made with the sample in place of the game. Those about the game's own content blame
 * no mod or save, so they become one note, which comes first.
 */
export function foldSampleNotes(notes: readonly Note[]): Note[] {
  const lacks = new Set(notes.flatMap((note) => gameContentIn(note) ?? []));
  if (lacks.size === 0) return [...notes];
  const isConsequence = ({ code, file = '' }: Note): boolean =>
    STAND_IN_CODES.includes(code) && lacks.has(file);
  const [first] = lacks;
  const named = lacks.size === 1 ? first : `${first} and ${lacks.size - 1} more`;
  const message = `The sample lacks files, records or choices that the game should have: ${named}. What needs them is left out or drawn plain.`;
  return [
    { code: 'not-in-sample', message, lacks: [...lacks] },
    ...notes.filter((note) => gameContentIn(note) === undefined && !isConsequence(note)),
  ];
}
