import type { Gender } from '@v/body-plan';
import type { FormatNoteFields } from '@v/formats';
import type { RequestErrorCode } from '../request.js';

/** The data of the notes that loading leaves, by code. They include what the readers drop. */
export interface LoadNoteFields extends FormatNoteFields {
  /** A cover cannot be drawn whole, so it counts as lost. */
  'cover-lost': {};
  /** A clip is stored in a way that cannot be read. */
  'clip-skipped': { readonly clip: string };
  /** The request names something that the install lacks, and `skipUnknown` is on. */
  'left-out': { readonly error: RequestErrorCode };
  /** A loose mesh is bound to the skeleton of `gender`, and worn on the other body. */
  'other-body': { readonly gender: Gender };
  /** Loose meshes are posed on the skeleton of `gender`, though the other was asked for. */
  'gender-from-binds': { readonly gender: Gender };
  /** `tags.json` names a component that is not among the files. */
  'tags-unused': { readonly component: string };
  /** A tag in `tags.json` changes no score. */
  'tag-unknown': { readonly tag: string };
  /** A loose garment has the same score as the part `other`, so neither gives way. */
  'equal-scores': { readonly other: string; readonly score: number };
}

declare module '@v/body-plan' {
  interface NoteFields extends LoadNoteFields {}
}
