/**
 * The data that each note carries, by code. A package that leaves notes of its own adds them here
 * with `declare module '@v/body-plan'`, so one list can hold the notes of the whole pipeline.
 */
export interface NoteFields {
  // Planning
  /** Two items are drawn in one area, which the game allows only with EquipmentEx. */
  'area-shared': { readonly area: string };
  /** An item's area is none of the game's, so no area's rule applies to it. */
  'area-unknown': {};
  /** An item's outfit slot, or its last placement slot, is none of EquipmentEx's. */
  'outfit-slot-unknown': {};
  /** A tag is in a list where no rule reads it. */
  'tag-misplaced': {
    readonly tag: string;
    readonly belongsIn: 'visualTags' | 'tags' | 'definitionTags';
  };
  /** A tag differs from a known one in letter case. */
  'tag-misspelt': {};
  /** The creator has none of the body groups that the view reads. */
  'body-group-missing': { readonly groups: readonly string[] };
  /** The arm cyberware leads to no group, so the default arms are drawn. */
  'arms-fallback': { readonly item: string };
  /** A garment's name has no prefix, so only its size tag places it. */
  'no-prefix': {};
  /** A component has several size tags, and the first counts. */
  'several-size-tags': { readonly tag: string; readonly ignoredTags: readonly string[] };
  /** A morph rule's slot or target slot is no equipment area. */
  'morph-slot-unknown': { readonly rule: number };
  /** A morph rule sets `GarmentSupport` or a creator morph, and is ignored. */
  'morph-reserved': { readonly rule: number };
  /** A morph rule's target has no mesh. */
  'no-mesh': { readonly rule: number };
  /** No mesh of a morph rule's target has the morph. */
  'morph-missing': { readonly rule: number };
  /** A cover is lost, so the censored skin is drawn. */
  'censored-twin': {};
  /** A cover is lost and no censored skin can stand in, so the body is not drawn. */
  'body-withdrawn': {};
}

export type NoteCode = keyof NoteFields;

/** What every note has. The message is for people; programs read the code and its fields. */
export interface NoteBase {
  readonly message: string;
  /** The id of the part, item or option that it concerns. */
  readonly part?: string;
  readonly file?: string;
  /** One-based, in a text file. */
  readonly line?: number;
  /** In bytes, in a binary file. */
  readonly offset?: number;
  /** The property that holds the fault, such as `appearanceResource`. */
  readonly field?: string;
  /** The name or depot path that was looked for and not found, as it was written. */
  readonly missing?: string;
  /** Names like `missing` that do exist, nearest first. */
  readonly near?: readonly string[];
}

/** The note with one of these codes. */
export type NoteOf<Code extends NoteCode> = {
  [Each in Code]: NoteBase & { readonly code: Each } & NoteFields[Each];
}[Code];

/** Something that the user should know, such as a missing file or a fallback. */
export type Note = NoteOf<NoteCode>;
