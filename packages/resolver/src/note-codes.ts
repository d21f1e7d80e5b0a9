import type { NoteCode, NoteFields, NoteOf } from '@v/body-plan';
import type { FormatErrorCode } from '@v/formats';

/** Why a reference leads nowhere. */
export type LinkCause =
  /** No archive has the depot path in `missing`. */
  | 'no-file'
  /** The file is there, and lacks the name in `missing`. */
  | 'no-name'
  /** The file at `path` is another kind of resource. */
  | 'wrong-kind'
  /** The field that should name a file is empty. */
  | 'empty'
  | 'loop'
  /** A template names an attribute that has no value. */
  | 'undefined-attribute'
  /** A link or a copy would make a path that is already there. */
  | 'exists'
  /** A copy's source is a link or a copy, or a patch's target is a patch. */
  | 'indirect';

/** A reference, at the note's `file` and `field`, that cannot be followed. */
export interface BrokenLink {
  readonly cause: LinkCause;
  /** The file that the reference leads to, where it exists. */
  readonly path?: string;
  /** The `*` template that gave the missing path, as written. */
  readonly template?: string;
  /** With `no-name`: the message without its suggestions. */
  readonly reason?: string;
}

/** A mesh for other feet or another body stands in for the one in `missing`. */
interface Fallback {
  readonly template: string;
  readonly path: string;
}

// docs/codes.md is made from this.
declare module '@v/body-plan' {
  interface NoteFields {
    // Files
    /** A file exists and does not decode. */
    'resource-broken': { readonly error?: FormatErrorCode; readonly reason: string };
    /** No archive has the path given to `explain`. */
    'resource-missing': {};
    /** An `.xl` link, copy or patch has no effect. */
    'patch-or-link-dead': BrokenLink;
    /** A patch extends a definition that an earlier patch added, which ArchiveXL ignores. */
    'patch-ignored': { readonly path: string; readonly definition: string };
    /** A patch adds visual tags to an entity with no `visualTagsSchema`, which is likely to crash the game. */
    'patch-tags-no-schema': { readonly path: string };
    /** An `.xl` scope includes itself. */
    'scope-cycle': {};

    // The creator and saves
    /** The game's creator resource is absent. */
    'creator-missing': BrokenLink;
    /** A mod's addition to the creator is absent. */
    'customization-missing': BrokenLink;
    /** The player entity is absent. */
    'player-entity-missing': BrokenLink;
    /** A choice was made for an option that no switcher turns on. */
    'choice-inactive': { readonly option: string };
    /** A save's choice is not installed, so the option takes its default. */
    'saved-choice-missing': { readonly option: string };
    /** A save has an option that no installed creator resource defines. */
    'saved-option-unknown': {};
    /** A save holds an item that no record defines. */
    'record-missing': {};
    /** A part of a save cannot be read. */
    'save-part-unread': {};
    /** Items are picked for a body other than the one drawn. */
    'body-not-installed': { readonly body: string; readonly installed: string };
    /** The tags of several bodies are on V. */
    'several-bodies': { readonly bodies: readonly string[] };

    // Items
    /** An `.xl` file lists a factory that is absent. */
    'factory-unregistered': BrokenLink;
    /** No factory lists the entity, or its row leads to no root entity. */
    'factory-row-broken': BrokenLink;
    /** Two factories give one name different root entities. */
    'factory-row-repeated': { readonly entityName: string; readonly rival: string };
    /** The root entity lacks the record's `appearanceName`. */
    'root-appearance-missing': BrokenLink;
    /** The root entity has the appearance, but not for this V. */
    'suffix-gap': { readonly candidates: readonly string[] };
    /** The `.app` or its definition is absent. */
    'app-definition-missing': BrokenLink;
    /** A definition's part is absent. */
    'part-missing': BrokenLink;
    /** A definition's part is no part entity. */
    'part-not-entity': BrokenLink;
    /** A `!` name or `{variant}` is used on an item that is not dynamic. */
    'dynamic-tag-missing': { readonly template?: string };
    /** Two items share an area, so V wears an EquipmentEx outfit. */
    'outfit-assumed': { readonly area: string };
    /** Items' tags and V's state keep changing each other. */
    'state-unsettled': {};

    // Meshes and materials
    /** No mesh is at a plain path. */
    'mesh-missing': BrokenLink;
    /** No mesh is at a `{variant}` path. */
    'variant-mesh-missing': BrokenLink;
    /** No mesh is at a `{body}` or `{gender}` path, even for the base body. */
    'base-body-missing': BrokenLink;
    /** ArchiveXL would not expand a path as it is written. */
    'substitution-syntax': BrokenLink;
    /** The mesh for flat feet stands in. */
    'feet-fallback': Fallback;
    /** The mesh for the base body stands in. */
    'body-fallback': Fallback;
    /** The mesh at `path` lacks the appearance, so its first is drawn. */
    'mesh-appearance-missing': BrokenLink;
    /** The mesh has no appearances. */
    'mesh-no-appearances': {};
    /** A chunk names a material that the mesh has no entry for. */
    'chunk-material-missing': BrokenLink;
    /** A material entry's index is past the end of its list. */
    'material-index-wrong': { readonly entry: string; readonly index: number };
    /** An ArchiveXL material template is absent, or cannot be filled in. */
    'dynamic-material-broken': BrokenLink;
    /** A base material or texture is absent or of the wrong kind, or the chain loops. */
    'material-resource-wrong': BrokenLink;
    /** A rig, graph or clip set is absent. */
    'animation-missing': BrokenLink;

    // Morph rule files
    /** The install's own morph rules cannot be read. */
    'morph-rules-invalid': {};
    /** A morph rule's type matches none that the file gives a record. */
    'morph-type-unknown': { readonly rule: number };
  }
}

/** The codes of notes about a reference that cannot be followed. */
export type LinkCode = {
  [Code in NoteCode]: [NoteFields[Code], BrokenLink] extends [BrokenLink, NoteFields[Code]]
    ? Code
    : never;
}[NoteCode];

export type LinkNote = NoteOf<LinkCode>;
