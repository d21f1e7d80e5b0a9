import { Ray } from '../geometry/ray.js';
import type { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import type { Authored } from './authored.js';

/** The opaque part of a higher layer, as it was fitted. */
export interface Cover {
  readonly tree: Bvh;
  /** By vertex of the tree. */
  readonly caps: Uint8Array;
}

/** What lies over each vertex, along the line of its offset. */
export interface Coverage {
  /** From the vertex up to the lowest wall, in metres: negative if it pokes, Infinity if bare. */
  readonly clearances: Float32Array;
  /** The same for the highest wall, which decides whether the vertex shows; -Infinity if bare. */
  readonly headroom: Float32Array;
  /** How far the vertex comes through the deepest cover that its offset reaches under; else 0. */
  readonly pokes: Float32Array;
  /** How much of the lowest wall is capped there, 0 to 1. */
  readonly capped: Float32Array;
}

/** The game's default `rayLengthInCM`. */
const RAY_LENGTH = 0.1;
/** A cover this far beneath the fully squeezed vertex still squeezes it, though in vain. */
const OUT_OF_REACH = 0.02;
/**
 * A wall beneath a vertex that is met less squarely is a hem or a cap, and hides nothing. Skin is
 * allowed more slant, as cloth squeezed under it keeps its folds.
 */
const SQUARE = { cloth: 0.8, skin: 0.5 };

const ray = new Ray();
const offset = new Vector();

/** Undefined when the cover lies over no vertex. */
export function findCoverage(
  positions: Float32Array,
  { offsets, outward }: Authored,
  { tree, caps }: Cover,
  kind: keyof typeof SQUARE,
): Coverage | undefined {
  const count = positions.length / 3;
  const clearances = new Float32Array(count).fill(Infinity);
  const headroom = new Float32Array(count).fill(-Infinity);
  const pokes = new Float32Array(count);
  const capped = new Float32Array(count);
  let touches = false;
  for (let vertex = 0; vertex < count; vertex++) {
    ray.origin.load(positions, vertex);
    ray.direction.load(outward, vertex);
    const reach = offset.load(offsets, vertex).length();
    if (!ray.span(-reach - OUT_OF_REACH, RAY_LENGTH).first(tree)) continue;
    touches = true;
    const corner = 3 * ray.triangle;
    clearances[vertex] = ray.distance;
    capped[vertex] =
      (1 - ray.u - ray.v) * caps[tree.triangles[corner]] +
      ray.u * caps[tree.triangles[corner + 1]] +
      ray.v * caps[tree.triangles[corner + 2]];
    // A lining may lie under the vertex while the shell lies over it.
    if (ray.distance < 0) ray.span(ray.distance, RAY_LENGTH).last(tree);
    if (ray.distance > 0 || ray.squareness(tree) > SQUARE[kind]) headroom[vertex] = ray.distance;
    if (headroom[vertex] + reach > 0) pokes[vertex] = Math.max(0, -headroom[vertex]);
  }
  return touches ? { clearances, headroom, pokes, capped } : undefined;
}

/** Several covers as one. */
export function combined(coverages: readonly Coverage[]): Coverage {
  return coverages.reduce((a, b) => {
    const { clearances, headroom, pokes, capped } = structuredClone(a);
    for (let vertex = 0; vertex < clearances.length; vertex++) {
      if (b.clearances[vertex] < clearances[vertex]) capped[vertex] = b.capped[vertex];
      clearances[vertex] = Math.min(clearances[vertex], b.clearances[vertex]);
      headroom[vertex] = Math.max(headroom[vertex], b.headroom[vertex]);
      pokes[vertex] = Math.max(pokes[vertex], b.pokes[vertex]);
    }
    return { clearances, headroom, pokes, capped };
  });
}
