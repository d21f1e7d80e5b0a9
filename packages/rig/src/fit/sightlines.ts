import { Ray } from './geometry/ray.js';
import type { TriangleTree } from './geometry/triangle-tree.js';
import type { Vector } from './geometry/vector.js';
import { viewDirections } from './geometry/view-directions.js';
import { TOUCHING } from './skin.js';

const ray = new Ray();

/** Tells whether points can be seen from outside a set of meshes. */
export class Sightlines {
  private readonly views: Float32Array;
  /** What last blocked each view. Neighbouring points are mostly blocked by the same triangle. */
  private readonly lastTree: Int32Array;
  private readonly lastTriangle: Int32Array;

  constructor(
    private readonly blockers: readonly TriangleTree[],
    viewCount: number,
  ) {
    this.views = viewDirections(viewCount);
    this.lastTree = new Int32Array(viewCount);
    this.lastTriangle = new Int32Array(viewCount).fill(-1);
  }

  /** Whether at least `needed` views are open, of those whose cosine to `out` is over `horizon`. */
  isSeen(point: Vector, out: Vector, needed: number, horizon = 0): boolean {
    ray.origin.set(point.x, point.y, point.z);
    let open = 0;
    for (let view = 0; view < this.lastTree.length; view++) {
      if (ray.direction.load(this.views, view).dot(out) <= horizon) continue;
      if (!this.isBlocked(view) && ++open === needed) return true;
    }
    return false;
  }

  private isBlocked(view: number): boolean {
    const { blockers, lastTree, lastTriangle } = this;
    ray.span(2 * TOUCHING, Infinity);
    for (let tried = 0; tried < blockers.length; tried++) {
      const tree = (lastTree[view] + tried) % blockers.length;
      if (!ray.any(blockers[tree], tried === 0 ? lastTriangle[view] : -1)) continue;
      lastTree[view] = tree;
      lastTriangle[view] = ray.triangle;
      return true;
    }
    return false;
  }
}
