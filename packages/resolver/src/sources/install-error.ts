import { FormatError } from '@v/formats';
import type { Note } from '../notes.js';

export type InstallErrorCode = 'not-found' | 'not-a-game' | 'not-a-mod' | 'not-mo2' | 'unreadable';

/** A source that is not what it was given as, or a file that the system will not hand over. */
export class InstallError extends Error {
  override readonly name = 'InstallError';

  constructor(
    readonly code: InstallErrorCode,
    readonly file: string,
    /** The cause alone; `message` adds the file. */
    readonly reason: string,
  ) {
    super(`${file}: ${reason}`);
  }
}

/** The note for a file that could not be read. Any other error is a bug, and is thrown again. */
export function failureNote(error: unknown, code: string, file: string): Note {
  if (error instanceof InstallError) return { code, file, message: `Skipped: ${error.reason}.` };
  if (!(error instanceof FormatError)) throw error;
  const { reason, line, offset } = error;
  const message = `Skipped: ${reason}${offset === undefined ? '' : ` (at byte ${offset})`}.`;
  return line === undefined ? { code, file, message } : { code, file, line, message };
}
