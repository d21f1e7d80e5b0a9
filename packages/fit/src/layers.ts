import type { FitNote } from './notes.js';

/** Triangles in metres, on any axes, counter-clockwise. Vertices may be split at seams. */
export interface Triangles {
  readonly positions: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
}

/** How a garment gives way to the layers over it. Each array is parallel to the vertices. */
export interface GarmentSupport {
  /** A triple that takes the vertex to its place when fully squeezed. */
  readonly offsets?: Float32Array;
  /** How stiffly the cloth squeezes, 0 to 255. */
  readonly weights?: Uint8Array;
  /** 1 on the faces that close an opening, such as the end of a sleeve. */
  readonly caps?: Uint8Array;
  /** What the file held for another vertex count, and so could not give. */
  readonly stale?: readonly ('offsets' | 'flags')[];
}

/** Linear blend skinning data: `influences` joints and weights for each vertex. */
export interface SkinWeights {
  readonly influences: number;
  readonly joints: Uint8Array | Uint16Array | Uint32Array;
  /** They sum to 1 for each vertex. */
  readonly weights: Float32Array;
}

/** One chunk of a layer. A `MeshChunk` is one as it stands. Its arrays are never written to. */
export interface FitChunk extends Triangles {
  readonly normals?: Float32Array;
  /** xyz and the bitangent's sign. */
  readonly tangents?: Float32Array;
  readonly garment?: GarmentSupport;
  /** With the layer's `poses`, it lets `tailor` fit the chunk in motion. */
  readonly skin?: SkinWeights;
  /** The positions before the chunk followed the body's shape. `tailor` limits stretch from these. */
  readonly unshaped?: Float32Array;
  /** Not drawn, so it covers nothing. Masked skin still tells `tailor` where the body is. */
  readonly masked?: boolean;
  /** False for a shadow proxy, which is treated as masked. */
  readonly renderInScene?: boolean;
  /** Glass, lace or a cut-out: it can be squeezed, but in `support` it covers nothing. */
  readonly seeThrough?: boolean;
}

/** One component of an outfit, with the chunks of one level of detail. */
export interface FitLayer {
  readonly name: string;
  /** The garment score: higher is further out. Equal scores leave each other alone. */
  readonly score: number;
  /** Body class: it squeezes nothing and, by default, never moves. */
  readonly body: boolean;
  readonly chunks: readonly FitChunk[];
  /**
   * For each pose that `tailor` fits beside the rest pose, the skinning matrices of the joints that
   * the chunks name: 16 column-major floats each. All layers list the same poses in the same order.
   * A layer without them is fitted in the rest pose only.
   */
  readonly poses?: readonly Float32Array[];
}

/** A chunk after fitting. An array that did not change is the very array that came in. */
export interface FittedChunk extends Triangles {
  readonly normals?: Float32Array;
  readonly tangents?: Float32Array;
  /** From `support`: how far each vertex went along its authored offset, 0 to 1. */
  readonly scales?: Float32Array;
}

export interface FittedLayer {
  readonly name: string;
  /** Parallel to the layer's chunks. */
  readonly chunks: readonly FittedChunk[];
  /** The names of the higher layers that lie over some of it. */
  readonly coveredBy: readonly string[];
  readonly movedVertices: number;
  /** The longest move, in metres. */
  readonly maxMove: number;
  readonly removedTriangles: number;
}

export interface FitResult {
  /** Parallel to the layers that came in. */
  readonly layers: readonly FittedLayer[];
  readonly notes: readonly FitNote[];
  /** The layers that were solved in this call; the others came from the cache or needed nothing. */
  readonly solved: readonly string[];
}

export const isDrawn = (chunk: FitChunk): boolean =>
  chunk.masked !== true && chunk.renderInScene !== false;
