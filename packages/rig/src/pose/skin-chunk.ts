import type { FigureChunk, PartBinding } from '../figure/figure.js';
import { MATRIX_FLOATS } from '../math/transform.js';

export interface SkinnedVertices {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
}

/** Each joint's pose times its inverse bind. It indexes the packed lists, so that it allocates nothing. */
export function writeSkinMatrices(
  out: Float32Array,
  pose: Float32Array,
  binding: PartBinding,
): void {
  const { joints, inverseBindMatrices: binds } = binding;
  for (let entry = 0; entry < joints.length; entry++) {
    const joint = joints[entry] * MATRIX_FLOATS;
    for (let column = 0; column < 4; column++) {
      const at = entry * MATRIX_FLOATS + 4 * column;
      const isPoint = column === 3 ? 1 : 0;
      for (let row = 0; row < 3; row++) {
        out[at + row] =
          pose[joint + row] * binds[at] +
          pose[joint + 4 + row] * binds[at + 1] +
          pose[joint + 8 + row] * binds[at + 2] +
          pose[joint + 12 + row] * isPoint;
      }
      out[at + 3] = isPoint;
    }
  }
}

const blend = new Float64Array(MATRIX_FLOATS);

/** Linear blend skinning on the CPU. `skinMatrices` comes from a poser, for the chunk's part. */
export function skinChunk(
  chunk: Pick<FigureChunk, 'positions' | 'normals' | 'skin'>,
  skinMatrices: Float32Array,
): SkinnedVertices {
  return skinVertices(chunk, skinMatrices);
}

/** As `skinChunk`. With `wanted`, the vertices that it does not flag are left at zero. */
export function skinVertices(
  chunk: Pick<FigureChunk, 'positions' | 'normals' | 'skin'>,
  skinMatrices: Float32Array,
  wanted?: Uint8Array,
): SkinnedVertices {
  const { influences, joints, weights } = chunk.skin;
  const { positions: restPositions, normals: restNormals } = chunk;
  const positions = new Float32Array(restPositions.length);
  const normals = new Float32Array(restPositions.length);
  for (let at = 0, influence = 0; at < positions.length; at += 3) {
    if (wanted && !wanted[at / 3]) {
      influence += influences;
      continue;
    }
    for (let cell = 0; cell < 15; cell++) blend[cell] = 0;
    for (const end = influence + influences; influence < end; influence++) {
      const weight = weights[influence];
      if (weight === 0) continue;
      const matrix = joints[influence] * MATRIX_FLOATS;
      for (let cell = 0; cell < 15; cell++) blend[cell] += weight * skinMatrices[matrix + cell];
    }
    let squaredLength = 0;
    for (let row = 0; row < 3; row++) {
      const x = blend[row];
      const y = blend[4 + row];
      const z = blend[8 + row];
      positions[at + row] =
        x * restPositions[at] +
        y * restPositions[at + 1] +
        z * restPositions[at + 2] +
        blend[12 + row];
      const normal = x * restNormals[at] + y * restNormals[at + 1] + z * restNormals[at + 2];
      normals[at + row] = normal;
      squaredLength += normal * normal;
    }
    const scale = squaredLength > 0 ? 1 / Math.sqrt(squaredLength) : 0;
    for (let row = 0; row < 3; row++) normals[at + row] *= scale;
  }
  return { positions, normals };
}
