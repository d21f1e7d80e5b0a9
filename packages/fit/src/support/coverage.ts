import { Ray } from '../geometry/ray.js';
import type { Bvh } from '../geometry/bvh.js';
import { isInRange } from '../geometry/closest-point.js';
import { Vector } from '../geometry/vector.js';
import type { Authored } from './authored.js';

/** The opaque part of a higher layer, as it was fitted. */
export interface Cover {
  readonly bvh: Bvh;
  /** By vertex of the BVH. */
  readonly caps: Uint8Array;
}

/** What lies over each vertex, along the line of its offset. */
export interface Coverage {
  /** From the vertex to the cover's innermost surface, in metres: negative if it pokes, Infinity if bare. */
  readonly clearances: Float32Array;
  /** The same for the outermost surface, which decides whether the vertex shows; -Infinity if bare. */
  readonly shellClearances: Float32Array;
  /** How far the vertex comes through the deepest cover that its offset reaches under; else 0. */
  readonly pokes: Float32Array;
  /** The cap paint of the innermost surface there, 0 to 1. */
  readonly capped: Float32Array;
}

/** The game's default `rayLengthInCM`. */
const RAY_LENGTH = 0.1;
/** A cover this far beneath the fully squeezed vertex still squeezes it, but stays beneath. */
const OUT_OF_REACH = 0.02;
/**
 * The least cosine at which the ray must meet a surface beneath the vertex. A more glancing one is a
 * hem or a cap. The limit is lower for skin, since cloth that was squeezed under it has folds.
 */
const MIN_INCIDENCE = { cloth: 0.8, skin: 0.5 };

/**
 * A vertex under this many layers is not tested against higher ones, which those have been squeezed
 * under already. This keeps a deep pile from costing the square of its layers.
 */
export const MOST_COVERS = 4;

const ray = new Ray();
const offset = new Vector();

/** `depths` counts the layers found over each vertex so far. Undefined when the cover adds none. */
export function findCoverage(
  positions: Float32Array,
  { offsets, outward }: Authored,
  { bvh, caps }: Cover,
  kind: keyof typeof MIN_INCIDENCE,
  depths: Uint8Array,
): Coverage | undefined {
  const count = positions.length / 3;
  const clearances = new Float32Array(count).fill(Infinity);
  const shellClearances = new Float32Array(count).fill(-Infinity);
  const pokes = new Float32Array(count);
  const capped = new Float32Array(count);
  let touches = false;
  for (let vertex = 0, guess = -1; vertex < count; vertex++) {
    if (depths[vertex] >= MOST_COVERS) continue;
    ray.origin.load(positions, vertex);
    const reach = offset.load(offsets, vertex).length();
    if (!isInRange(bvh, ray.origin, Math.max(reach + OUT_OF_REACH, RAY_LENGTH))) continue;
    ray.direction.load(outward, vertex);
    const isHit = ray.span(-reach - OUT_OF_REACH, RAY_LENGTH).first(bvh, guess);
    guess = ray.nearby;
    if (!isHit) continue;
    touches = true;
    const corner = 3 * ray.triangle;
    clearances[vertex] = ray.distance;
    capped[vertex] =
      (1 - ray.u - ray.v) * caps[bvh.triangles[corner]] +
      ray.u * caps[bvh.triangles[corner + 1]] +
      ray.v * caps[bvh.triangles[corner + 2]];
    // A lining may lie under the vertex while the shell lies over it.
    if (ray.distance < 0) ray.span(ray.distance, RAY_LENGTH).last(bvh, Infinity, guess);
    if (ray.distance > 0 || ray.incidence(bvh) > MIN_INCIDENCE[kind])
      shellClearances[vertex] = ray.distance;
    if (shellClearances[vertex] + reach > 0) pokes[vertex] = Math.max(0, -shellClearances[vertex]);
  }
  return touches ? { clearances, shellClearances, pokes, capped } : undefined;
}

/** Several covers as one. */
export function combined(coverages: readonly Coverage[]): Coverage {
  return coverages.reduce((a, b) => {
    const [clearances, shellClearances] = [a.clearances.slice(), a.shellClearances.slice()];
    const [pokes, capped] = [a.pokes.slice(), a.capped.slice()];
    for (let vertex = 0; vertex < clearances.length; vertex++) {
      if (b.clearances[vertex] < clearances[vertex]) capped[vertex] = b.capped[vertex];
      clearances[vertex] = Math.min(clearances[vertex], b.clearances[vertex]);
      shellClearances[vertex] = Math.max(shellClearances[vertex], b.shellClearances[vertex]);
      pokes[vertex] = Math.max(pokes[vertex], b.pokes[vertex]);
    }
    return { clearances, shellClearances, pokes, capped };
  });
}
