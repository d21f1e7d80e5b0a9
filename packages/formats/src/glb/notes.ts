/** The data of each note about a GLB, by code. `chunks` are indexes into the mesh's. */
export interface GlbNoteFields {
  /** Points and lines, which have no surface. `nodes` are the names of the nodes that hold them. */
  'primitives-skipped': { readonly nodes: readonly string[] };
  /** The chunks have joint weights and their nodes no skin, so the weights mean nothing. */
  'skin-missing': { readonly chunks: readonly number[] };
  /** Only the first eight influences of a vertex are read. */
  'influences-dropped': { readonly chunks: readonly number[] };
  /** The material is drawn without this picture. */
  'texture-unreadable': { readonly texture: string };
  /** The chunks belong to coarser levels of detail only, and a GLB is written without them. */
  'lods-left-out': { readonly chunks: readonly number[] };
  /** WolvenKit would refuse the written file, or import something other than what was shown. */
  'import-differs': {
    readonly cause: 'several-primitives' | 'no-uvs' | 'too-many-vertices' | 'support-partial';
    readonly nodes: readonly string[];
  };
}
