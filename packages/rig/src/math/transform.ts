import type { QsTransform } from '@v/formats';
import { mat4, vec3 } from 'gl-matrix';
import {
  copyRotation,
  copyVector,
  divideVectors,
  invertRotation,
  lookRotation,
  multiplyVectors,
  multiplyRotations,
  normalizeRotation,
  rotateVector,
} from './in-place.js';

/** Scale, then rotation, then translation. As in the game, composing two of them never shears. */
export interface Transform {
  readonly translation: Float64Array;
  readonly rotation: Float64Array;
  readonly scale: Float64Array;
}

export const MATRIX_FLOATS = 16;

export const createVector = (values: ArrayLike<number> = [0, 0, 0]): Float64Array =>
  new Float64Array(values);
export const createRotation = (): Float64Array => Float64Array.of(0, 0, 0, 1);

export function createTransform(from?: QsTransform): Transform {
  const rotation = from ? createVector(from.rotation) : createRotation();
  normalizeRotation(rotation, rotation);
  return {
    translation: createVector(from?.translation),
    rotation,
    scale: createVector(from?.scale ?? [1, 1, 1]),
  };
}

export function copyTransform(out: Transform, from: Transform): Transform {
  copyVector(out.translation, from.translation);
  copyRotation(out.rotation, from.rotation);
  copyVector(out.scale, from.scale);
  return out;
}

const point = createVector();
const inverse = createRotation();

/** `out` = `parent` · `local`. `out` may be either of them. */
export function compose(out: Transform, parent: Transform, local: Transform): Transform {
  const { translation: origin, rotation, scale } = parent;
  const { translation } = out;
  multiplyVectors(point, local.translation, scale);
  rotateVector(point, point, rotation);
  translation[0] = point[0] + origin[0];
  translation[1] = point[1] + origin[1];
  translation[2] = point[2] + origin[2];
  multiplyRotations(out.rotation, rotation, local.rotation);
  multiplyVectors(out.scale, scale, local.scale);
  return out;
}

/** `model` in the space of `parent`: the inverse of `compose`. `out` may be either of them. */
export function relativeTo(out: Transform, parent: Transform, model: Transform): Transform {
  const { translation: origin, rotation, scale } = parent;
  const { translation } = model;
  invertRotation(inverse, rotation);
  point[0] = translation[0] - origin[0];
  point[1] = translation[1] - origin[1];
  point[2] = translation[2] - origin[2];
  rotateVector(point, point, inverse);
  divideVectors(out.translation, point, scale);
  multiplyRotations(out.rotation, inverse, model.rotation);
  divideVectors(out.scale, model.scale, scale);
  return out;
}

export function isFiniteTransform({ translation: t, rotation: q, scale: s }: Transform): boolean {
  const sum = t[0] + t[1] + t[2] + q[0] + q[1] + q[2] + q[3] + s[0] + s[1] + s[2];
  return sum - sum === 0;
}

/** A view of one matrix in a packed list. */
export const matrixAt = (matrices: Float32Array, index: number): Float32Array =>
  matrices.subarray(index * MATRIX_FLOATS, (index + 1) * MATRIX_FLOATS);

export function writeMatrix(out: Float32Array, { translation, rotation, scale }: Transform): void {
  const x = rotation[0];
  const y = rotation[1];
  const z = rotation[2];
  const w = rotation[3];
  out[0] = (1 - 2 * (y * y + z * z)) * scale[0];
  out[1] = 2 * (x * y + w * z) * scale[0];
  out[2] = 2 * (x * z - w * y) * scale[0];
  out[4] = 2 * (x * y - w * z) * scale[1];
  out[5] = (1 - 2 * (x * x + z * z)) * scale[1];
  out[6] = 2 * (y * z + w * x) * scale[1];
  out[8] = 2 * (x * z + w * y) * scale[2];
  out[9] = 2 * (y * z - w * x) * scale[2];
  out[10] = (1 - 2 * (x * x + y * y)) * scale[2];
  out[3] = out[7] = out[11] = 0;
  out[12] = translation[0];
  out[13] = translation[1];
  out[14] = translation[2];
  out[15] = 1;
}

/** Splits a matrix. gl-matrix's own gets the rotation wrong under an uneven scale. */
export function transformOfMatrix(matrix: Float32Array): Transform {
  const [x, y, z, translation] = [0, 4, 8, 12].map((at) =>
    createVector(matrix.subarray(at, at + 3)),
  );
  const rotation = createRotation();
  lookRotation(rotation, x, y);
  const handedness = mat4.determinant(matrix) < 0 ? -1 : 1;
  const scale = createVector([vec3.length(x), vec3.length(y), handedness * vec3.length(z)]);
  const out = { translation, rotation, scale };
  return isFiniteTransform(out) ? out : createTransform();
}
