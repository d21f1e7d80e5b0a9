import { ClosestPoint } from '@v/fit/internal';
import { Bvh } from '@v/fit/internal';
import type { Triangles } from '@v/fit';

/** Metres. Underwear bridges hollows of about this depth. */
const REACH = 0.02;

/** Chunks end to end, as one list of vertices and one of triangles. */
export interface Joined {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** For each of some points, the closest point of a surface. */
export interface Anchors {
  /** Three vertices of the surface per point; -1 where it is out of reach. */
  readonly corners: Int32Array;
  /** Parallel to `corners`. */
  readonly weights: Float32Array;
}

export function joinChunks(chunks: readonly Triangles[]): Joined {
  const positions = new Float32Array(
    chunks.reduce((sum, chunk) => sum + chunk.positions.length, 0),
  );
  const indices = new Uint32Array(chunks.reduce((sum, chunk) => sum + chunk.indices.length, 0));
  let firstVertex = 0;
  let corner = 0;
  for (const chunk of chunks) {
    positions.set(chunk.positions, 3 * firstVertex);
    for (let at = 0; at < chunk.indices.length; at++)
      indices[corner++] = firstVertex + chunk.indices[at];
    firstVertex += chunk.positions.length / 3;
  }
  return { positions, indices };
}

export const treeOf = ({ positions, indices }: Joined): Bvh => new Bvh(positions, indices);

const closest = new ClosestPoint();

export function anchorPoints(points: Float32Array, tree: Bvh): Anchors {
  const corners = new Int32Array(points.length).fill(-1);
  const weights = new Float32Array(points.length);
  for (let at = 0, guess = -1; at < points.length; at += 3, guess = closest.triangle) {
    closest.point.load(points, at / 3);
    if (!closest.find(tree, guess, REACH)) continue;
    for (let corner = 0; corner < 3; corner++)
      corners[at + corner] = tree.triangles[3 * closest.triangle + corner];
    weights[at] = 1 - closest.u - closest.v;
    weights[at + 1] = closest.u;
    weights[at + 2] = closest.v;
  }
  return { corners, weights };
}
