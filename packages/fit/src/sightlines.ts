import { Ray } from './geometry/ray.js';
import type { Bvh } from './geometry/bvh.js';
import { Vector } from './geometry/vector.js';
import { viewDirections } from './geometry/view-directions.js';
import { TOUCHING } from './skin.js';

const ray = new Ray();

/** Tells whether points can be seen from outside a set of meshes. */
export class Sightlines {
  private readonly views: Float32Array;
  /**
   * What last blocked each view, and then any other line. Neighbouring points are mostly blocked by
   * the same triangle.
   */
  private readonly lastTree: Int32Array;
  private readonly lastTriangle: Int32Array;

  constructor(
    private readonly blockers: readonly Bvh[],
    private readonly viewCount: number,
  ) {
    this.views = viewDirections(viewCount);
    this.lastTree = new Int32Array(viewCount + 1);
    this.lastTriangle = new Int32Array(viewCount + 1).fill(-1);
  }

  /** Whether at least `needed` views on the side that `out` points to are open. */
  isSeen(point: Vector, out: Vector, needed: number): boolean {
    ray.origin.set(point.x, point.y, point.z);
    let open = 0;
    for (let view = 0; view < this.viewCount; view++) {
      if (ray.direction.load(this.views, view).dot(out) <= 0) continue;
      if (!this.isBlocked(view) && ++open === needed) return true;
    }
    return false;
  }

  /** Whether the line from a point through a `target`, and on, is open. */
  isSeenThrough(point: Vector, target: Vector): boolean {
    ray.origin.set(point.x, point.y, point.z);
    ray.direction.step(target, point, -1).normalize();
    return !this.isBlocked(this.viewCount);
  }

  /** The point at a distance along the line that was last found open. */
  onOpenLine(distance: number): Vector {
    return new Vector().step(ray.origin, ray.direction, distance);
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
