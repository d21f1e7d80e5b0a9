import { Ray } from '../geometry/ray.js';
import type { TriangleTree } from '../geometry/triangle-tree.js';
import { Vector } from '../geometry/vector.js';
import type { Authored } from './authored.js';

/** The opaque part of a higher layer, as it was fitted. */
export interface Cover {
  readonly tree: TriangleTree;
  /** By vertex of the tree. */
  readonly caps: Uint8Array;
}

/** What lies over each vertex, along the line of its offset. */
export interface Coverage {
  /** From the vertex up to the lowest wall, in metres: negative if it pokes, Infinity if bare. */
  readonly clearances: Float32Array;
  /** The same for the highest wall, which decides whether the vertex shows; -Infinity if bare. */
  readonly headroom: Float32Array;
  /** How much of the lowest wall is capped there, 0 to 1. */
  readonly capped: Float32Array;
}

/** The game's default `rayLengthInCM`. */
const RAY_LENGTH = 0.1;
/** A cover this far beneath the fully squeezed vertex still squeezes it, though in vain. */
const OUT_OF_REACH = 0.02;
/** A wall beneath a vertex that is met less squarely is a hem or a cap, and hides nothing. */
const SQUARE = 0.8;

const ray = new Ray();
const offset = new Vector();

/** Undefined when the cover lies over no vertex. */
export function findCoverage(
  positions: Float32Array,
  { offsets, outward }: Authored,
  { tree, caps }: Cover,
): Coverage | undefined {
  const count = positions.length / 3;
  const clearances = new Float32Array(count).fill(Infinity);
  const headroom = new Float32Array(count).fill(-Infinity);
  const capped = new Float32Array(count);
  let touches = false;
  for (let vertex = 0; vertex < count; vertex++) {
    ray.origin.load(positions, vertex);
    ray.direction.load(outward, vertex);
    const depth = offset.load(offsets, vertex).length() + OUT_OF_REACH;
    if (!ray.span(-depth, RAY_LENGTH).first(tree)) continue;
    touches = true;
    const corner = 3 * ray.triangle;
    clearances[vertex] = ray.distance;
    capped[vertex] =
      (1 - ray.u - ray.v) * caps[tree.triangles[corner]] +
      ray.u * caps[tree.triangles[corner + 1]] +
      ray.v * caps[tree.triangles[corner + 2]];
    // A lining may lie under the vertex while the shell lies over it.
    if (ray.distance < 0) ray.span(ray.distance, RAY_LENGTH).last(tree);
    if (ray.distance > 0 || ray.squareness(tree) > SQUARE) headroom[vertex] = ray.distance;
  }
  return touches ? { clearances, headroom, capped } : undefined;
}

/** Several covers as one. */
export function combined(coverages: readonly Coverage[]): Coverage {
  return coverages.reduce((a, b) => ({
    clearances: a.clearances.map((clearance, vertex) => Math.min(clearance, b.clearances[vertex])),
    headroom: a.headroom.map((height, vertex) => Math.max(height, b.headroom[vertex])),
    capped: a.capped.map((cap, vertex) =>
      a.clearances[vertex] <= b.clearances[vertex] ? cap : b.capped[vertex],
    ),
  }));
}
