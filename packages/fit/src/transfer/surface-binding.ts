import { Bvh } from '../geometry/bvh.js';
import { breakTies, ClosestPoint } from '../geometry/closest-point.js';
import { alongCurve } from '../geometry/spatial-order.js';
import { concatenated, concatenatedTriangles } from '../geometry/surface.js';
import type { Triangles } from '../layers.js';

/** For each of some points, the closest point of a surface, in barycentric coordinates. */
export interface SurfaceBinding {
  /** Three vertices of the surface per point, in their triangle's order; -1 where out of reach. */
  readonly corners: Int32Array;
  /** Parallel to `corners`. They sum to 1, or are all 0 where out of reach. */
  readonly weights: Float32Array;
  /** From each point to the surface, in metres; Infinity where out of reach. */
  readonly distances: Float32Array;
}

const closest = new ClosestPoint();

/** Chunks end to end, unwelded: each chunk's vertices follow those of the one before. */
export function joinChunks(chunks: readonly Triangles[]): Triangles & { indices: Uint32Array } {
  return {
    positions: concatenated(chunks.map((chunk) => chunk.positions)),
    indices: concatenatedTriangles(chunks),
  };
}

/** A surface to bind points to. Its vertices are numbered as by `joinChunks`. */
export function bvhOf(chunks: readonly Triangles[]): Bvh {
  const { positions, indices } = joinChunks(chunks);
  return new Bvh(positions, indices);
}

/** Binds each point (a triple) that is within `reach` of the surface, in metres. */
export function bindToSurface(
  points: Float32Array,
  surface: Bvh,
  reach = Infinity,
): SurfaceBinding {
  const corners = new Int32Array(points.length).fill(-1);
  const weights = new Float32Array(points.length);
  const distances = new Float32Array(points.length / 3).fill(Infinity);
  // In spatial order, each answer is a good guess for the next.
  const order = alongCurve(points);
  for (let i = 0, guess = -1; i < order.length; i++, guess = closest.triangle) {
    const point = order[i];
    breakTies(closest.point.load(points, point));
    if (!closest.find(surface, guess, reach)) continue;
    for (let k = 0; k < 3; k++)
      corners[3 * point + k] = surface.triangles[3 * closest.triangle + k];
    weights[3 * point] = 1 - closest.u - closest.v;
    weights[3 * point + 1] = closest.u;
    weights[3 * point + 2] = closest.v;
    distances[point] = Math.sqrt(closest.squaredDistance);
  }
  return { corners, weights, distances };
}

/** Carries `width` values per surface vertex over to the bound points. Unbound points get zeros. */
export function interpolate(
  { corners, weights }: SurfaceBinding,
  values: Float32Array,
  width = 3,
): Float32Array {
  const result = new Float32Array((corners.length / 3) * width);
  for (let at = 0, to = 0; at < corners.length; at += 3, to += width) {
    if (corners[at] < 0) continue;
    for (let k = 0; k < width; k++) {
      result[to + k] =
        weights[at] * values[width * corners[at] + k] +
        weights[at + 1] * values[width * corners[at + 1] + k] +
        weights[at + 2] * values[width * corners[at + 2] + k];
    }
  }
  return result;
}
