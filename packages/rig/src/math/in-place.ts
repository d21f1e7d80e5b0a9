// What runs every frame is written out here. gl-matrix's functions are shared with whatever else
// uses that library, and once they have seen several kinds of array they box every number.
import type { Cell } from './cell.js';

export function copyVector(out: Float64Array, from: Float64Array): void {
  out[0] = from[0];
  out[1] = from[1];
  out[2] = from[2];
}

export function multiplyVectors(out: Float64Array, a: Float64Array, b: Float64Array): void {
  out[0] = a[0] * b[0];
  out[1] = a[1] * b[1];
  out[2] = a[2] * b[2];
}

export function divideVectors(out: Float64Array, a: Float64Array, b: Float64Array): void {
  out[0] = a[0] / b[0];
  out[1] = a[1] / b[1];
  out[2] = a[2] / b[2];
}

export function copyRotation(out: Float64Array, from: Float64Array): void {
  copyVector(out, from);
  out[3] = from[3];
}

export function invertRotation(out: Float64Array, from: Float64Array): void {
  out[0] = -from[0];
  out[1] = -from[1];
  out[2] = -from[2];
  out[3] = from[3];
}

/** Zeros give no turn. */
export function normalizeRotation(out: Float64Array, from: Float64Array): void {
  const squared = from[0] * from[0] + from[1] * from[1] + from[2] * from[2] + from[3] * from[3];
  const scale = squared > 0 ? 1 / Math.sqrt(squared) : 0;
  for (let axis = 0; axis < 4; axis++) out[axis] = from[axis] * scale;
  if (scale === 0) out[3] = 1;
}

/** `out` = `a` · `b`: first `b`, then `a`. */
export function multiplyRotations(out: Float64Array, a: Float64Array, b: Float64Array): void {
  const x = a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1];
  const y = a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2];
  const z = a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0];
  out[3] = a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2];
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

export function rotateVector(out: Float64Array, vector: Float64Array, by: Float64Array): void {
  const x = 2 * (by[1] * vector[2] - by[2] * vector[1]);
  const y = 2 * (by[2] * vector[0] - by[0] * vector[2]);
  const z = 2 * (by[0] * vector[1] - by[1] * vector[0]);
  out[0] = vector[0] + by[3] * x + by[1] * z - by[2] * y;
  out[1] = vector[1] + by[3] * y + by[2] * x - by[0] * z;
  out[2] = vector[2] + by[3] * z + by[0] * y - by[1] * x;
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

/** Squared lengths below this give no direction. */
const DEGENERATE = 1e-16;

/** The rotation that takes +X to `forward` and +Y toward `up`. False when there is none. */
export function lookRotation(out: Float64Array, forward: Float64Array, up: Float64Array): boolean {
  // The columns of its matrix: x is forward, z is square to both, and y completes them.
  let zx = forward[1] * up[2] - forward[2] * up[1];
  let zy = forward[2] * up[0] - forward[0] * up[2];
  let zz = forward[0] * up[1] - forward[1] * up[0];
  const squared = zx * zx + zy * zy + zz * zz;
  if (!(squared > DEGENERATE)) return false;
  const sideLength = Math.sqrt(squared);
  const length = Math.sqrt(
    forward[0] * forward[0] + forward[1] * forward[1] + forward[2] * forward[2],
  );
  zx /= sideLength;
  zy /= sideLength;
  zz /= sideLength;
  const xx = forward[0] / length;
  const xy = forward[1] / length;
  const xz = forward[2] / length;
  const yx = zy * xz - zz * xy;
  const yy = zz * xx - zx * xz;
  const yz = zx * xy - zy * xx;

  // Each branch gives the rotation times one of its own parts, which must not be a small one.
  if (xx + yy + zz > 0) {
    out[0] = yz - zy;
    out[1] = zx - xz;
    out[2] = xy - yx;
    out[3] = 1 + xx + yy + zz;
  } else if (xx > yy && xx > zz) {
    out[0] = 1 + xx - yy - zz;
    out[1] = xy + yx;
    out[2] = zx + xz;
    out[3] = yz - zy;
  } else if (yy > zz) {
    out[0] = xy + yx;
    out[1] = 1 - xx + yy - zz;
    out[2] = yz + zy;
    out[3] = zx - xz;
  } else {
    out[0] = zx + xz;
    out[1] = yz + zy;
    out[2] = 1 - xx - yy + zz;
    out[3] = xy - yx;
  }
  normalizeRotation(out, out);
  return true;
}
