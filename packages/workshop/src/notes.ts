import type { Gender } from '@v/body-plan';

export type SkipCause =
  /** It is damaged, or holds data that an edit would leave stale, such as cloth simulation. */
  | 'not-editable'
  /** The result failed its verification. */
  | 'unsound'
  /** It is a body part, or hangs from a slot instead of being skinned. */
  | 'not-a-garment'
  /** It was made for another body than the one given. */
  | 'other-body'
  /** Its units or axes are not the body's. */
  | 'misplaced'
  /** Another result already takes its path. */
  | 'path-taken';

export interface WorkshopNoteFields {
  /** A mesh was left as it is. */
  'mesh-skipped': { readonly cause: SkipCause };
  /** The result takes the place of the original, for every body and every wearer. */
  replacer: { readonly paths: readonly string[] };
  /** The mod already has a refit for this body. */
  'refit-kept': { readonly tag: string };
  /** A mesh has garment support of its own, which is replaced only on request. */
  'support-kept': {};
  /** A mesh is now bound to the other gender's skeleton, but for the joints in `kept`. */
  rebound: { readonly kept: readonly string[] };
  /** A mesh has the other gender's shape and its old skeleton, as the target body has none. */
  'no-skeleton': { readonly gender: Gender };
  /** The target body lacks some of the source's skin, so cloth there was not fitted. */
  'body-incomplete': { readonly coverage: number };
  /** An item has nothing to draw, so it keeps the icon that it has. */
  'icon-skipped': { readonly record: string };
  /** The icons of `records` have neutral colours in place of `files`, which did not load. */
  'icon-stand-ins': { readonly records: readonly string[]; readonly files: readonly string[] };
  /** These items differ by gender, but the names of their gendered icons cannot be worked out. */
  'icon-ungendered': { readonly records: readonly string[] };
  /** Sharing the result needs its author's consent. */
  permission: {};
}

declare module '@v/body-plan' {
  interface NoteFields extends WorkshopNoteFields {}
}
