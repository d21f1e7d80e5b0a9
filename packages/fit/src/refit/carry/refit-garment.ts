import { vertexRotations, rotateVectors } from '../../geometry/normals.js';
import { geometryFault, scatter, weld } from '../../geometry/surface.js';
import { Vector } from '../../geometry/vector.js';
import type { Triangles } from '../../layers.js';
import type { Registration } from '../register/register-bodies.js';
import { keepHeights } from './keep-heights.js';
import { makeRigid, smallParts } from './small-parts.js';

/** One submesh of a garment. */
export interface RefitChunk extends Triangles {
  readonly normals?: Float32Array;
  /** Three or four numbers for each vertex. A fourth is kept. */
  readonly tangents?: Float32Array;
  /** Shape keys and garment offsets: a vector for each vertex. */
  readonly offsets?: readonly Float32Array[];
  /** A lower level of detail, or a shadow chunk: it follows the others. */
  readonly coarse?: boolean;
}

/** The same arrays on the new body. A vertex that had no reason to move is the same bit for bit. */
export interface RefittedChunk {
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  readonly tangents?: Float32Array;
  readonly offsets?: readonly Float32Array[];
}

/** Carries the chunks of one garment to the new body. Throws `RangeError` for a damaged chunk. */
export function refitGarment(
  registration: Registration,
  chunks: readonly RefitChunk[],
): RefittedChunk[] {
  const fault = chunks.map(geometryFault).find(Boolean);
  if (fault) throw new RangeError(`A chunk cannot be refitted: ${fault}.`);
  const surface = weld(chunks);
  const moved = surface.positions.slice();
  const point = new Vector();
  const move = new Vector();
  for (let vertex = 0; vertex < moved.length / 3; vertex++) {
    registration.warp.displacementAt(point.load(moved, vertex), move);
    if (move.length() > 1e-4) move.addTo(moved, vertex, 1);
  }
  keepHeights(registration, surface.positions, moved);
  for (const part of smallParts(surface)) makeRigid(part, surface.positions, moved);
  const turns = vertexRotations(surface, moved);
  return chunks.map(({ normals, tangents, offsets }, chunk) => {
    const welded = surface.vertexOf[chunk];
    return {
      positions: scatter(moved, welded),
      normals: normals && rotateVectors(normals, welded, turns),
      tangents: tangents && rotateVectors(tangents, welded, turns),
      offsets,
    };
  });
}
