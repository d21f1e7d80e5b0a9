/** The data of the notes that drawing and baking leave, by code. */
export interface RendererNoteFields {
  /** A part was lost on its way to the picture. */
  'part-not-drawn': { readonly cause: LossCause };
  /** An exploded or section view replaced the covered skin. */
  'revealing-view': {};
  /** A material's template is missing, or is none that can be drawn. */
  'unknown-template': { readonly template: string; readonly drawnAs: 'guessed' | 'neutral' };
  /** Neutral values stand in for `file`, and for any others in `files`. */
  'material-stand-in': { readonly files: readonly string[] };
  'texture-undecodable': {};
  /** A texture is past the largest size, and is drawn at this one. */
  'texture-reduced': { readonly width: number; readonly height: number };
  /** All maps are drawn at up to `side` texels, to fit the texture budget. */
  'texture-budget': { readonly side: number };
  /** The figure lacks the chosen clip, and stands in the bind pose. */
  'unknown-clip': { readonly clip: string };
}

export type LossCause =
  | 'part-cap'
  | 'texture-budget'
  | 'file-missing'
  | 'texture-undecodable'
  | 'see-through'
  | 'broken-vertices'
  | 'gpu-refused';

/** Why a part is not drawn. `reason` ends the sentence of its note. */
export interface Loss {
  readonly cause: LossCause;
  readonly reason: string;
}

declare module '@v/body-plan' {
  interface NoteFields extends RendererNoteFields {}
}
