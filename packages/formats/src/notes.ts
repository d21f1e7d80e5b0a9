import type { GlbNoteFields } from './glb/notes.js';

/** The data of each note that a reader can leave, by code. `chunks` are indexes into the mesh's. */
export interface FormatNoteFields extends GlbNoteFields {
  /** The chunks are left with no skin. */
  'joints-out-of-range': { readonly chunks: readonly number[]; readonly jointCount: number };
  /** The vertices follow the mesh's first joint. */
  'vertices-unweighted': { readonly chunks: readonly number[]; readonly vertexCount: number };
  /** The identity stands in. */
  'bind-matrices-missing': { readonly joints: readonly string[] };
  'chunk-in-no-lod': { readonly chunks: readonly number[] };
  /** `usages` are the game's names, such as `PS_Normal`. */
  'attribute-unreadable': {
    readonly chunks: readonly number[];
    readonly usages: readonly string[];
  };
  'garment-buffer-dropped': { readonly chunks: readonly number[] };
  'morphs-dropped': { readonly morphs: readonly string[] };
}

/** Something that a reader dropped or could not use. The caller knows, and adds, the file. */
export type FormatNote = {
  [Code in keyof FormatNoteFields]: {
    readonly code: Code;
    readonly message: string;
  } & FormatNoteFields[Code];
}[keyof FormatNoteFields];
