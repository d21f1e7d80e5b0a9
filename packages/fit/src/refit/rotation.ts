import { Vector } from '../geometry/vector.js';

// A rotation here is a Rodrigues vector: its axis, times the tangent of half its angle. Those can be
// averaged like any vector, and fitted to point pairs by one linear solve.

const once = new Vector();
const twice = new Vector();

/** Rotates `vector` in place. */
export function rotate(vector: Vector, rotation: Vector): Vector {
  once.cross(rotation, vector);
  twice.cross(rotation, once).step(twice, once, 1);
  return vector.step(vector, twice, 2 / (1 + rotation.dot(rotation)));
}

/** Writes the inverse of the symmetric 3×3 matrix at `at` (xx, xy, xz, yy, yz, zz) over it. */
export function invertSymmetric(matrices: Float64Array, at: number): void {
  const xx = matrices[at];
  const xy = matrices[at + 1];
  const xz = matrices[at + 2];
  const yy = matrices[at + 3];
  const yz = matrices[at + 4];
  const zz = matrices[at + 5];
  const a = yy * zz - yz * yz;
  const b = xz * yz - xy * zz;
  const c = xy * yz - xz * yy;
  const determinant = xx * a + xy * b + xz * c;
  const scale = determinant > 0 ? 1 / determinant : 0;
  matrices[at] = a * scale;
  matrices[at + 1] = b * scale;
  matrices[at + 2] = c * scale;
  matrices[at + 3] = (xx * zz - xz * xz) * scale;
  matrices[at + 4] = (xy * xz - xx * yz) * scale;
  matrices[at + 5] = (xx * yy - xy * xy) * scale;
}

/** Multiplies `vector` in place by the symmetric matrix at `at`. */
export function timesSymmetric(vector: Vector, matrices: Float64Array, at: number): Vector {
  const { x, y, z } = vector;
  return vector.set(
    matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z,
    matrices[at + 1] * x + matrices[at + 3] * y + matrices[at + 4] * z,
    matrices[at + 2] * x + matrices[at + 4] * y + matrices[at + 5] * z,
  );
}

/** Keeps the fit solvable when all vectors lie along one line. */
const DAMPING = 1e-4;

/** The least-squares rotation that takes some vectors to others. It can be reused. */
export class RotationFit {
  /** The normal equations: a symmetric matrix, then their right-hand side. */
  private readonly sums = new Float64Array(9);

  add(from: Vector, to: Vector): void {
    const { sums } = this;
    const x = from.x + to.x;
    const y = from.y + to.y;
    const z = from.z + to.z;
    sums[0] += y * y + z * z;
    sums[1] -= x * y;
    sums[2] -= x * z;
    sums[3] += x * x + z * z;
    sums[4] -= y * z;
    sums[5] += x * x + y * y;
    sums[6] += 2 * (from.y * to.z - from.z * to.y);
    sums[7] += 2 * (from.z * to.x - from.x * to.z);
    sums[8] += 2 * (from.x * to.y - from.y * to.x);
  }

  /** Writes the rotation to `rotation`, and starts a new fit. */
  solve(rotation: Vector): Vector {
    const { sums } = this;
    const damping = DAMPING * (sums[0] + sums[3] + sums[5]);
    sums[0] += damping;
    sums[3] += damping;
    sums[5] += damping;
    invertSymmetric(sums, 0);
    timesSymmetric(rotation.set(sums[6], sums[7], sums[8]), sums, 0);
    for (let i = 0; i < 9; i++) sums[i] = 0;
    return rotation;
  }
}
