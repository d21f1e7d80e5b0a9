/** The data that each of this package's notes carries, by code. Chunks are given by index. */
export interface FitNoteFields {
  /** A covered garment has no garment support offsets. */
  'support-missing': {};
  /** Its offsets are all zero. */
  'support-flat': {};
  /** These chunks have no offsets, though others do. */
  'support-partial': { readonly chunks: readonly number[] };
  /** The support data of these chunks was made for another vertex count. */
  'support-stale': { readonly chunks: readonly number[] };
  /** A chunk has a position that is not finite, or an index out of range. */
  'unusable-geometry': { readonly chunk: number };
  /** The tailor was given no body. */
  'no-body': {};
  /** The tailor left this garment as it is, since eight or more others lie over nearly all of it. */
  'layer-buried': {};
  /** The layer's skin weights and the matrices of this pose are missing or do not match. */
  'unusable-pose': { readonly pose: number };
  /** The tailor could not get this garment over what is under it. */
  'clipping-remains': {
    /** The garment that shows through; absent for the body. */
    readonly inner?: string;
    /** The index of the pose in which it is worst; absent for the rest pose. */
    readonly pose?: number;
    /** An estimate, in square metres. */
    readonly area: number;
    /** In metres. */
    readonly depth: number;
  };
}

export type FitNoteCode = keyof FitNoteFields;

/** Something that limited the fit of a layer. The message is for people; programs read the rest. */
export type FitNote = {
  [Code in FitNoteCode]: {
    readonly code: Code;
    readonly layer: string;
    readonly message: string;
  } & FitNoteFields[Code];
}[FitNoteCode];
