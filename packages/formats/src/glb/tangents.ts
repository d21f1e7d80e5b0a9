import type { MeshChunk } from '../mesh/mesh.js';
import { normalizeVectors } from '../mesh/repair.js';

type Mapped = Pick<MeshChunk, 'positions' | 'normals' | 'indices' | 'uvs' | 'tangents'>;

/** For each vertex, the directions in which u and v grow, summed over its triangles. */
function uvGradients(
  { positions, indices }: Mapped,
  uvs: Float32Array,
): [Float32Array, Float32Array] {
  const alongU = new Float32Array(positions.length);
  const alongV = new Float32Array(positions.length);
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
    const [u1, v1] = [uvs[2 * b] - uvs[2 * a], uvs[2 * b + 1] - uvs[2 * a + 1]];
    const [u2, v2] = [uvs[2 * c] - uvs[2 * a], uvs[2 * c + 1] - uvs[2 * a + 1]];
    const side = Math.sign(u1 * v2 - u2 * v1) || 0;
    for (let axis = 0; axis < 3; axis++) {
      const ab = positions[3 * b + axis] - positions[3 * a + axis];
      const ac = positions[3 * c + axis] - positions[3 * a + axis];
      for (let corner = at; corner < at + 3; corner++) {
        alongU[3 * indices[corner] + axis] += side * (ab * v2 - ac * v1);
        alongV[3 * indices[corner] + axis] += side * (ac * u1 - ab * u2);
      }
    }
  }
  return [alongU, alongV];
}

/**
 * The chunk with tangents, without which WolvenKit refuses a file. They follow the UVs, so a chunk
 * that is not unwrapped stays as it is.
 */
export function withTangents<Chunk extends Mapped>(chunk: Chunk): Chunk {
  const { normals, uvs } = chunk;
  if (chunk.tangents || !uvs) return chunk;
  const [alongU, alongV] = uvGradients(chunk, uvs);
  if (!alongU.some(Boolean)) return chunk;
  const tangents = new Float32Array((normals.length / 3) * 4);
  for (let at = 0, to = 0; at < normals.length; at += 3, to += 4) {
    const [nx, ny, nz] = [normals[at], normals[at + 1], normals[at + 2]];
    const out = alongU[at] * nx + alongU[at + 1] * ny + alongU[at + 2] * nz;
    let [x, y, z] = [alongU[at] - out * nx, alongU[at + 1] - out * ny, alongU[at + 2] - out * nz];
    // Where the UVs say nothing, any direction in the surface will do.
    if (!(x || y || z)) [x, y, z] = Math.abs(nz) < 0.9 ? [-ny, nx, 0] : [nz, 0, -nx];
    const handedness =
      (ny * z - nz * y) * alongV[at] +
      (nz * x - nx * z) * alongV[at + 1] +
      (nx * y - ny * x) * alongV[at + 2];
    tangents.set([x, y, z, handedness < 0 ? -1 : 1], to);
  }
  return { ...chunk, tangents: normalizeVectors(tangents, 4) };
}
