import { Ray } from './ray.js';
import type { Bvh } from './bvh.js';
import { Vector } from './vector.js';
import { viewDirections } from './view-directions.js';
import { TOUCHING } from './signed-distance.js';

const ray = new Ray();

/** Tells whether points can be seen from outside a set of meshes. */
export class Visibility {
  private readonly views: Float32Array;
  /**
   * The triangle that last blocked each view; the last entry is for `isSeenThrough`. It is tried
   * first, as it mostly blocks the next point too.
   */
  private readonly lastBvh: Int32Array;
  private readonly lastTriangle: Int32Array;
  /** By blocker, a triangle near the last line: the place to start a search from. */
  private readonly nearby: Int32Array;

  constructor(
    private readonly blockers: readonly Bvh[],
    private readonly viewCount: number,
  ) {
    this.views = viewDirections(viewCount);
    this.nearby = new Int32Array(blockers.length).fill(-1);
    this.lastBvh = new Int32Array(viewCount + 1);
    this.lastTriangle = new Int32Array(viewCount + 1).fill(-1);
  }

  /**
   * Whether at least `needed` views on the side that `out` points to are open. Those at a greater
   * cosine to it than `steepest` are not tried.
   */
  isSeen(point: Vector, out: Vector, needed: number, steepest = Infinity): boolean {
    ray.origin.set(point.x, point.y, point.z);
    let open = 0;
    for (let view = 0; view < this.viewCount; view++) {
      const cosine = ray.direction.load(this.views, view).dot(out);
      if (cosine <= 0 || cosine > steepest) continue;
      if (!this.isBlocked(view) && ++open === needed) return true;
    }
    return false;
  }

  /** Whether the line from a point along a unit `direction` is open. */
  isOpen(point: Vector, direction: Vector): boolean {
    ray.origin.copy(point);
    ray.direction.copy(direction);
    return !this.isBlocked(this.viewCount);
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
    const { blockers, lastBvh, lastTriangle, nearby } = this;
    ray.span(2 * TOUCHING, Infinity);
    for (let tried = 0; tried < blockers.length; tried++) {
      const bvh = (lastBvh[view] + tried) % blockers.length;
      const guess = tried === 0 && lastTriangle[view] >= 0 ? lastTriangle[view] : nearby[bvh];
      const isHit = ray.any(blockers[bvh], guess);
      nearby[bvh] = ray.nearby;
      if (!isHit) continue;
      lastBvh[view] = bvh;
      lastTriangle[view] = ray.triangle;
      return true;
    }
    return false;
  }
}
