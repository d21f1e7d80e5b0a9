import type { SkinWeights } from '../layers.js';
import type { Surface } from './surface.js';
import { Vector } from './vector.js';

/** A vertex's transform is three rows of four. */
const CELLS = 12;

const scratch = new Vector();

/** A chunk's skin weights, and 16 column-major floats for each joint that they name. */
export interface PosedSkin extends SkinWeights {
  readonly matrices: Float32Array;
}

/** How many joints the weights need matrices for. Infinity if they are damaged, or for another mesh. */
export function jointCountOf(
  { influences, joints, weights }: SkinWeights,
  vertexCount: number,
): number {
  const count = influences * vertexCount;
  if (joints.length !== count || weights.length !== count) return Infinity;
  let jointCount = 0;
  for (let i = 0; i < count; i++) {
    if (!(Math.abs(weights[i]) < 2)) return Infinity;
    if (weights[i] !== 0 && joints[i] >= jointCount) jointCount = joints[i] + 1;
  }
  return jointCount;
}

/** The transform that linear blend skinning gives each vertex of a surface in one pose. */
export class VertexTransforms {
  private readonly cells: Float32Array;

  /** `skins` is parallel to the surface's chunks. */
  constructor(surface: Surface, skins: readonly PosedSkin[]) {
    const cells = (this.cells = new Float32Array((CELLS * surface.positions.length) / 3));
    const done = new Uint8Array(surface.positions.length / 3);
    for (const [chunk, { influences, joints, weights, matrices }] of skins.entries()) {
      const welded = surface.vertexOf[chunk];
      for (let vertex = 0; vertex < welded.length; vertex++) {
        if (done[welded[vertex]]) continue;
        done[welded[vertex]] = 1;
        const at = CELLS * welded[vertex];
        for (let i = vertex * influences; i < (vertex + 1) * influences; i++) {
          const weight = weights[i];
          if (weight === 0) continue;
          for (let row = 0, from = 16 * joints[i]; row < 3; row++, from++) {
            cells[at + 4 * row] += weight * matrices[from];
            cells[at + 4 * row + 1] += weight * matrices[from + 4];
            cells[at + 4 * row + 2] += weight * matrices[from + 8];
            cells[at + 4 * row + 3] += weight * matrices[from + 12];
          }
        }
      }
    }
  }

  /** Poses a point in place. */
  point(vertex: number, point: Vector): Vector {
    const { cells: m } = this;
    const { x, y, z } = point;
    const at = CELLS * vertex;
    return point.set(
      m[at] * x + m[at + 1] * y + m[at + 2] * z + m[at + 3],
      m[at + 4] * x + m[at + 5] * y + m[at + 6] * z + m[at + 7],
      m[at + 8] * x + m[at + 9] * y + m[at + 10] * z + m[at + 11],
    );
  }

  /** All the surface's `positions`, posed. */
  points(positions: Float32Array): Float32Array {
    const posed = new Float32Array(positions.length);
    for (let vertex = 0; vertex < posed.length / 3; vertex++) {
      this.point(vertex, scratch.load(positions, vertex)).store(posed, vertex);
    }
    return posed;
  }

  /** Poses a unit normal in place, as a skinning shader does. */
  normal(vertex: number, normal: Vector): Vector {
    const { cells: m } = this;
    const at = CELLS * vertex;
    const { x, y, z } = this.point(vertex, normal);
    return normal.set(x - m[at + 3], y - m[at + 7], z - m[at + 11]).normalize();
  }

  /** Adds to `sum` the gradient, in the rest pose, of a vertex's posed travel along `direction`. */
  pullBack(vertex: number, { x, y, z }: Vector, weight: number, sum: Vector): void {
    const { cells: m } = this;
    const at = CELLS * vertex;
    sum.x += weight * (m[at] * x + m[at + 4] * y + m[at + 8] * z);
    sum.y += weight * (m[at + 1] * x + m[at + 5] * y + m[at + 9] * z);
    sum.z += weight * (m[at + 2] * x + m[at + 6] * y + m[at + 10] * z);
  }
}
