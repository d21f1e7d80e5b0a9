import type { Note, NoteCode, NoteFields } from '@v/body-plan';
import { FormatError } from '@v/formats';
import { InstallError } from './install-error.js';

interface InFile {
  readonly file: string;
  /** The mod that the file belongs to, where that is known. */
  readonly mod?: string;
}

/** A file or folder that was left out, whole or in part. */
export interface SkippedFile extends InFile {
  /** `unreadable` is the system's refusal; the others are faults of the content. */
  readonly cause: FormatError['code'] | 'unreadable';
  /** The cause in words, without the file. */
  readonly reason: string;
}

/** The notes about an install's sources. */
export interface SourceNoteFields {
  'archive-invalid': SkippedFile;
  /** The system refused to list it, or it lies past the limit of depth. */
  'folder-unreadable': SkippedFile;
  'modlist-invalid': SkippedFile;
  'redmod-list-invalid': SkippedFile;
  'vortex-manifest-invalid': SkippedFile;
  'archive-unmounted': InFile;
  /** An `.xl` or tweak file that its framework will never find. */
  'file-misplaced': InFile & {
    readonly cause: 'folder' | 'extension';
    readonly belongs: 'r6/tweaks' | 'archive/pc/mod';
  };
  'framework-missing': InFile & { readonly framework: 'ArchiveXL' | 'TweakXL' };
  'game-incomplete': InFile & { readonly lacks: 'archives' | 'tweakdb' };
  'mo2-mod-missing': InFile & { readonly missing: string };
  'modlist-incomplete': InFile;
  /** The sample stands in for the game, and lacks these of its files, records and creator choices. */
  'not-in-sample': { readonly lacks: readonly string[] };
  /** A mod has options that were not chosen. */
  'options-left-out': InFile & {
    readonly taken: readonly string[];
    readonly left: readonly string[];
  };
  'redmod-not-deployed': InFile;
  'zip-entry-escapes': InFile & { readonly entry: string };
}

declare module '@v/body-plan' {
  interface NoteFields extends SourceNoteFields {}
}

/** The codes, of any package, whose fields are those of a `SkippedFile`. */
export type SkipCode = {
  [Code in NoteCode]: NoteFields[Code] extends SkippedFile ? Code : never;
}[NoteCode];

/** The note for a file that could not be read. Any other error is a bug, and is thrown again. */
export function failureNote(error: unknown, code: SkipCode, file: string, mod?: string): Note {
  if (!(error instanceof InstallError || error instanceof FormatError)) throw error;
  const { reason } = error;
  if (error instanceof InstallError) {
    return {
      code,
      file,
      ...(mod && { mod }),
      message: `Skipped: ${reason}.`,
      cause: 'unreadable',
      reason,
    } as Note;
  }
  const { line, offset } = error;
  const message = `Skipped: ${reason}${offset === undefined ? '' : ` (at byte ${offset})`}.`;
  return {
    code,
    file,
    ...(mod && { mod }),
    ...(line && { line }),
    message,
    cause: error.code,
    reason,
  } as Note;
}
