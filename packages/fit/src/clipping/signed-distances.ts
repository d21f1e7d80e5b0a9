import { FitCache } from '../outfit/cache.js';
import { geometryFault } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { Triangles } from '../layers.js';
import { bodyDistanceOf } from '../outfit/body.js';

/**
 * The distance of each point (a triple) from a surface, in metres: positive outside, negative
 * inside, Infinity for a point that is not finite. Undefined when there is no usable triangle.
 */
export function signedDistances(
  surface: readonly Triangles[],
  points: Float32Array,
): Float32Array | undefined {
  const skin = bodyDistanceOf(
    surface.filter((chunk) => !geometryFault(chunk)),
    new FitCache(),
  );
  if (!skin) return undefined;
  const point = new Vector();
  let guess = -1;
  return new Float32Array(Math.floor(points.length / 3)).map((_, index) => {
    if (!Number.isFinite(point.load(points, index).length())) return Infinity;
    guess = skin.query(point, guess);
    return skin.distance;
  });
}
