import type { ChunkSkin } from './mesh.js';

/** Makes each vertex's weights sum to 1, in place. A vertex with none follows joint 0. */
export function normalizeSkin(skin: ChunkSkin): ChunkSkin {
  const { influences, joints, weights } = skin;
  let unweighted = 0;
  for (let at = 0; at < weights.length; at += influences) {
    let sum = 0;
    for (let k = at; k < at + influences; k++) {
      if (weights[k] > 0 && weights[k] < Infinity) sum += weights[k];
      else weights[k] = joints[k] = 0;
    }
    if (sum === 0) {
      sum = weights[at] = 1;
      unweighted++;
    }
    for (let k = at; k < at + influences; k++) weights[k] /= sum;
  }
  return unweighted ? { ...skin, unweighted } : skin;
}

/** One skin from one or two sets of four influences a vertex. */
export function joinSkinSets(
  sets: readonly { joints: ArrayLike<number>; weights: ArrayLike<number> }[],
): ChunkSkin | undefined {
  if (!sets.length) return undefined;
  const influences = sets.length === 2 ? 8 : 4;
  const joints = new Uint16Array(sets[0].joints.length * sets.length);
  const weights = new Float32Array(joints.length);
  sets.forEach((set, half) => {
    for (let i = 0; i < set.joints.length; i++) {
      const at = (i >> 2) * influences + half * 4 + (i & 3);
      joints[at] = set.joints[i];
      weights[at] = set.weights[i];
    }
  });
  return normalizeSkin({ influences, joints, weights });
}

/** Swaps each triangle's first two indices in place, which turns it over. */
export function flipWinding<Indices extends Uint16Array | Uint32Array>(indices: Indices): Indices {
  for (let at = 0; at + 2 < indices.length; at += 3) {
    const first = indices[at];
    indices[at] = indices[at + 1];
    indices[at + 1] = first;
  }
  return indices;
}

export function largest(values: Uint16Array | Uint32Array): number {
  let most = -1;
  for (let i = 0; i < values.length; i++) if (values[i] > most) most = values[i];
  return most;
}

/** The most by which a number of `a` differs from its twin in `b`; NaN if either has one. */
export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let most = 0;
  for (let i = 0; i < a.length; i++) most = Math.max(most, Math.abs(a[i] - b[i]));
  return most;
}

/** Area-weighted unit normals of counter-clockwise triangles; +Z where a vertex has none. */
export function vertexNormals(
  positions: Float32Array,
  indices: Uint16Array | Uint32Array,
): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let at = 0; at + 2 < indices.length; at += 3) {
    const a = indices[at] * 3;
    const b = indices[at + 1] * 3;
    const c = indices[at + 2] * 3;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const cross =
        (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
        (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      normals[a + axis] += cross;
      normals[b + axis] += cross;
      normals[c + axis] += cross;
    }
  }
  return normalizeVectors(normals, 3);
}

/** Scales the first three of every `size` numbers to unit length, in place. */
export function normalizeVectors(vectors: Float32Array, size: number): Float32Array {
  for (let at = 0; at < vectors.length; at += size) {
    const length = Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
    for (let k = 0; k < 3; k++) vectors[at + k] = length > 0 ? vectors[at + k] / length : k >> 1;
  }
  return vectors;
}
