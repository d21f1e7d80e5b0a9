import type { FormatNote } from '../notes.js';

/**
 * Geometry from a `.mesh`, `.morphtarget` or GLB, as plain data that survives `postMessage`.
 * Game space: metres, +Z up, V faces +Y. Vertices keep their stored order.
 */
export interface Mesh {
  /** Every chunk of every LOD, so that index i is bit i of a chunk mask. */
  readonly chunks: readonly MeshChunk[];
  readonly jointNames: readonly string[];
  /** 16 column-major floats per joint. */
  readonly inverseBindMatrices: Float32Array;
  readonly appearances: readonly MeshAppearance[];
  /** What the reader dropped or could not use. */
  readonly notes?: readonly FormatNote[];
}

export interface MeshAppearance {
  readonly name: string;
  /** A material name per chunk. */
  readonly chunkMaterials: readonly string[];
  readonly tags: readonly string[];
}

export interface MeshChunk {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** xyz and the bitangent's sign. */
  readonly tangents?: Float32Array;
  /** As the game stores them, not flipped. */
  readonly uvs?: Float32Array;
  readonly uvs1?: Float32Array;
  /** RGBA. */
  readonly colors?: Uint8Array;
  /** Counter-clockwise triangles; the game stores them clockwise. */
  readonly indices: Uint16Array | Uint32Array;
  readonly skin?: ChunkSkin;
  readonly garment?: GarmentData;
  readonly morphs: readonly Morph[];
  /** The positions already follow the body's shape keys, as after `vbody fit`. Only a GLB has it. */
  readonly hasBodyShape?: boolean;
  /** Bit 0 is the finest LOD. */
  readonly lodMask: number;
  /** False for a shadow proxy. */
  readonly renderInScene: boolean;
  /** The indices already hold both windings. */
  readonly twoSided: boolean;
}

export interface ChunkSkin {
  readonly influences: 4 | 8;
  /** Indexes into `Mesh.jointNames`. */
  readonly joints: Uint16Array;
  /** They sum to 1 for each vertex. */
  readonly weights: Float32Array;
  /** How many vertices the file left without a weight. They follow joint 0. */
  readonly unweighted?: number;
}

/** Garment support data. Each buffer may be absent by itself. */
export interface GarmentData {
  /** Position plus offset is the garment squeezed flat. */
  readonly offsets?: Float32Array;
  /** 0 to 255 per vertex. */
  readonly weights?: Uint8Array;
  /** 0 or 1 per vertex. */
  readonly caps?: Uint8Array;
  /** Buffers that were dropped because their length does not fit the chunk. */
  readonly stale?: readonly ('offsets' | 'flags')[];
}

/** A sparse shape key. */
export interface Morph {
  /** `<name>_<region>` for a `.morphtarget`, as WolvenKit names it. */
  readonly name: string;
  /** The vertices that move; the deltas are parallel to it. */
  readonly vertices: Uint32Array;
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  /** The weight when nothing sets one. Only a GLB has it. */
  readonly defaultWeight?: number;
}
