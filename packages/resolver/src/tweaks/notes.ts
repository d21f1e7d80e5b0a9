import type { ProblemFields } from '@v/formats';
import type { SkippedFile } from '../sources/source-notes.js';

/** Why TweakXL drops an entry that would declare or edit a record. */
export type DropCause =
  | 'unknown-base'
  | 'self-base'
  /** The record exists, and its base is of another type. */
  | 'other-type'
  | 'long-chain'
  /** No such record exists, and the entry names neither a base nor a type. */
  | 'no-base'
  | 'unknown-type';

declare module '@v/body-plan' {
  interface NoteFields {
    /** ArchiveXL or TweakXL skips a file or a part of it, or misreads it. */
    'control-file-invalid': ProblemFields;
    'record-base-unknown': {
      readonly record: string;
      readonly base?: string;
      readonly cause: DropCause;
    };
    'record-unknown': { readonly record: string };
    'tweakdb-invalid': SkippedFile;
    'tweak-names-invalid': SkippedFile;
    'inheritance-map-missing': {};
  }
}
