import type { QsTransform } from '@v/formats';
import { mat4, quat, vec3 } from 'gl-matrix';

/** Scale, then rotation, then translation. As in the game, composing two of them never shears. */
export interface Transform {
  readonly translation: Float64Array;
  readonly rotation: Float64Array;
  readonly scale: Float64Array;
}

/** One number that changes every frame. Passed bare, the engine would box it on the heap. */
export type Cell = Float64Array;

export const MATRIX_FLOATS = 16;

export const createCell = (value = 0): Cell => Float64Array.of(value);
export const createVector = (values: ArrayLike<number> = [0, 0, 0]): Float64Array =>
  new Float64Array(values);
export const createRotation = (): Float64Array => Float64Array.of(0, 0, 0, 1);

export function createTransform(from?: QsTransform): Transform {
  const rotation = from ? createVector(from.rotation) : createRotation();
  if (quat.length(rotation) > 0) quat.normalize(rotation, rotation);
  else quat.identity(rotation);
  return {
    translation: createVector(from?.translation),
    rotation,
    scale: createVector(from?.scale ?? [1, 1, 1]),
  };
}

export function copyTransform(out: Transform, from: Transform): Transform {
  vec3.copy(out.translation, from.translation);
  quat.copy(out.rotation, from.rotation);
  vec3.copy(out.scale, from.scale);
  return out;
}

const point = createVector();
const inverse = createRotation();

/** `out` = `parent` · `local`. `out` may be either of them. */
export function compose(out: Transform, parent: Transform, local: Transform): Transform {
  vec3.multiply(point, local.translation, parent.scale);
  vec3.transformQuat(point, point, parent.rotation);
  vec3.add(out.translation, point, parent.translation);
  quat.multiply(out.rotation, parent.rotation, local.rotation);
  vec3.multiply(out.scale, parent.scale, local.scale);
  return out;
}

/** `model` in the space of `parent`: the inverse of `compose`. `out` may be either of them. */
export function relativeTo(out: Transform, parent: Transform, model: Transform): Transform {
  quat.conjugate(inverse, parent.rotation);
  vec3.subtract(point, model.translation, parent.translation);
  vec3.transformQuat(point, point, inverse);
  vec3.divide(out.translation, point, parent.scale);
  quat.multiply(out.rotation, inverse, model.rotation);
  vec3.divide(out.scale, model.scale, parent.scale);
  return out;
}

export function isFiniteTransform({ translation: t, rotation: q, scale: s }: Transform): boolean {
  const sum = t[0] + t[1] + t[2] + q[0] + q[1] + q[2] + q[3] + s[0] + s[1] + s[2];
  return sum - sum === 0;
}

/** Above this cosine two rotations are so near that the arc between them is a line. */
const NEARLY_PARALLEL = 0.999999;

/** Spherical blend along the shorter arc. */
export function blendRotation(
  out: Float64Array,
  from: Float64Array,
  to: Float64Array,
  amount: Cell,
): void {
  const dot = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
  const cosine = Math.abs(dot);
  let toShare = amount[0];
  let fromShare = 1 - toShare;
  if (cosine < NEARLY_PARALLEL) {
    const angle = Math.acos(cosine);
    const sine = Math.sqrt(1 - cosine * cosine);
    fromShare = Math.sin(fromShare * angle) / sine;
    toShare = Math.sin(toShare * angle) / sine;
  }
  if (dot < 0) toShare = -toShare;
  for (let axis = 0; axis < 4; axis++) out[axis] = fromShare * from[axis] + toShare * to[axis];
}

/** A view of one matrix in a packed list. */
export const matrixAt = (matrices: Float32Array, index: number): Float32Array =>
  matrices.subarray(index * MATRIX_FLOATS, (index + 1) * MATRIX_FLOATS);

export function writeMatrix(out: Float32Array, { translation, rotation, scale }: Transform): void {
  mat4.fromRotationTranslationScale(out, rotation, translation, scale);
}

/** Splits a matrix. One that has no inverse gives the identity. */
export function transformOfMatrix(matrix: Float32Array): Transform {
  const out = createTransform();
  mat4.decompose(out.rotation, out.translation, out.scale, matrix);
  quat.normalize(out.rotation, out.rotation);
  return isFiniteTransform(out) && mat4.determinant(matrix) !== 0 ? out : createTransform();
}
