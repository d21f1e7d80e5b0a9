/** The data of the notes that drawing and baking leave, by code. */
export interface RendererNoteFields {
  /** A part cannot be drawn or baked, and is left out. */
  'part-not-drawn': {};
  /** A material's `file` did not load, so a neutral value stands in. */
  'material-stand-in': {};
  /** A material's template is not known, so the nearest one is drawn. */
  'unknown-template': {};
  /** A texture does not decode. */
  'texture-undecodable': {};
  /** A texture is drawn smaller than it is stored. */
  'texture-reduced': {};
  /** Every texture is drawn smaller, to stay within the budget. */
  'texture-budget': {};
  /** The figure lacks the clip, and stands in the bind pose. */
  'unknown-clip': {};
  /** An exploded or section view draws the censored skin. */
  'revealing-view': {};
}

declare module '@v/body-plan' {
  interface NoteFields extends RendererNoteFields {}
}
