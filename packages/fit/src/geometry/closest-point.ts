import { nodeStack, siblingOf, type Bvh } from './bvh.js';
import { Vector } from './vector.js';

const stackDistances = new Float64Array(nodeStack.length);
/** The point's coordinates twice over, parallel to a box's bounds. */
const coordinates = new Float64Array(6);

/**
 * Vertices on a body's plane of symmetry are equally close to both its sides. Moving a point by a few
 * micrometres before a search keeps rounding from choosing between them.
 */
export const breakTies = (point: Vector): Vector =>
  point.set(point.x + 2e-6, point.y + 1.7e-6, point.z + 1.3e-6);

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** A reusable search for the point of a BVH that is closest to `point`. */
export class ClosestPoint {
  readonly point = new Vector();
  triangle = -1;
  squaredDistance = 0.5;
  /** The weights of the triangle's second and third corners. */
  u = 0.5;
  v = 0.5;

  /** A `guess` at the triangle, such as a neighbour's answer, prunes most of the search. */
  find(bvh: Bvh, guess: number, range = Infinity): boolean {
    const { bounds, links, parents } = bvh;
    this.triangle = -1;
    this.squaredDistance = range * range;
    if (bvh.triangles.length === 0) return false;
    const { x, y, z } = this.point;
    const stack = nodeStack;
    let depth = 0;
    let node = guess >= 0 ? bvh.leaves[guess] : 0;
    let searched = node;
    coordinates[0] = coordinates[3] = x;
    coordinates[1] = coordinates[4] = y;
    coordinates[2] = coordinates[5] = z;
    for (;;) {
      const first = links[2 * node];
      const count = links[2 * node + 1];
      if (count < 0) {
        const left = squaredDistanceToBox(bounds, 6 * first, x, y, z);
        const right = squaredDistanceToBox(bounds, 6 * first + 6, x, y, z);
        if (Math.min(left, right) < this.squaredDistance) {
          const nearer = left <= right ? 0 : 1;
          const further = Math.max(left, right);
          if (further < this.squaredDistance) {
            stackDistances[depth] = further;
            stack[depth++] = first + 1 - nearer;
          }
          node = first + nearer;
          continue;
        }
      } else this.tryTriangles(bvh, first, first + count);
      while (depth > 0 && stackDistances[depth - 1] >= this.squaredDistance) depth--;
      if (depth > 0) {
        node = stack[--depth];
        continue;
      }
      for (;;) {
        if (searched === 0) return this.triangle >= 0;
        node = siblingOf(searched);
        searched = parents[node] >> 3;
        const side = parents[node] & 7;
        const gap = (bounds[6 * node + side] - coordinates[side]) * (1 - 2 * (node & 1));
        if (gap * Math.abs(gap) >= this.squaredDistance) continue;
        if (squaredDistanceToBox(bounds, 6 * node, x, y, z) < this.squaredDistance) break;
      }
    }
  }

  /** Finds the closest point of one triangle. */
  findOn(bvh: Bvh, triangle: number): void {
    this.squaredDistance = Infinity;
    this.tryTriangles(bvh, triangle, triangle + 1);
  }

  /** Adds each triangle that is within `range` of the point. */
  addAllWithin(bvh: Bvh, range: number, triangles: Set<number>, node = 0): void {
    const { x, y, z } = this.point;
    if (squaredDistanceToBox(bvh.bounds, 6 * node, x, y, z) > range * range) return;
    const first = bvh.links[2 * node];
    const count = bvh.links[2 * node + 1];
    for (let triangle = first; triangle < first + count; triangle++) {
      if (triangles.has(triangle)) continue;
      this.findOn(bvh, triangle);
      if (this.squaredDistance < range * range) triangles.add(triangle);
    }
    if (count >= 0) return;
    this.addAllWithin(bvh, range, triangles, first);
    this.addAllWithin(bvh, range, triangles, first + 1);
  }

  private tryTriangles({ positions, triangles }: Bvh, first: number, end: number): void {
    const { x, y, z } = this.point;
    for (let triangle = first; triangle < end; triangle++) {
      const a = 3 * triangles[3 * triangle];
      const b = 3 * triangles[3 * triangle + 1];
      const c = 3 * triangles[3 * triangle + 2];
      const abX = positions[b] - positions[a];
      const abY = positions[b + 1] - positions[a + 1];
      const abZ = positions[b + 2] - positions[a + 2];
      const acX = positions[c] - positions[a];
      const acY = positions[c + 1] - positions[a + 1];
      const acZ = positions[c + 2] - positions[a + 2];
      const toX = x - positions[a];
      const toY = y - positions[a + 1];
      const toZ = z - positions[a + 2];
      const abab = abX * abX + abY * abY + abZ * abZ + 1e-30;
      const acac = acX * acX + acY * acY + acZ * acZ + 1e-30;
      const abac = abX * acX + abY * acY + abZ * acZ;
      const alongAb = abX * toX + abY * toY + abZ * toZ;
      const alongAc = acX * toX + acY * toY + acZ * toZ;
      const bcbc = abab + acac - 2 * abac + 1e-30;
      const alongBc = alongAc - alongAb + abab - abac;
      // The closest point of each edge, and of the plane once it is brought into the triangle.
      // Working out all four is quicker than choosing between them first.
      const perArea = 1 / (Math.abs(abab * acac - abac * abac) + 1e-60);
      const u = clamp((acac * alongAb - abac * alongAc) * perArea);
      const v = Math.min(1 - u, Math.max(0, (abab * alongAc - abac * alongAb) * perArea));
      const onAb = clamp(alongAb / abab);
      const onAc = clamp(alongAc / acac);
      const onBc = clamp(alongBc / bcbc);
      // Each cost is a squared distance, less that to the first corner.
      const costFace = u * (u * abab + 2 * (v * abac - alongAb)) + v * (v * acac - 2 * alongAc);
      const costAb = onAb * (onAb * abab - 2 * alongAb);
      const costAc = onAc * (onAc * acac - 2 * alongAc);
      const costBc = onBc * (onBc * bcbc - 2 * alongBc) + abab - 2 * alongAb;
      const cost = Math.min(Math.min(costFace, costAb), Math.min(costAc, costBc));
      const squared = Math.max(0, cost + (toX * toX + toY * toY + toZ * toZ));
      if (!(squared < this.squaredDistance)) continue;
      this.squaredDistance = squared;
      this.triangle = triangle;
      this.u = cost === costFace ? u : cost === costAb ? onAb : cost === costAc ? 0 : 1 - onBc;
      this.v = cost === costFace ? v : cost === costAb ? 0 : cost === costAc ? onAc : onBc;
    }
  }
}

/** Whether a BVH's box comes within `range` of a point. It is far cheaper than a ray that misses. */
export const isInRange = ({ bounds }: Bvh, { x, y, z }: Vector, range: number): boolean =>
  squaredDistanceToBox(bounds, 0, x, y, z) <= range * range;

function squaredDistanceToBox(
  bounds: Float32Array,
  at: number,
  x: number,
  y: number,
  z: number,
): number {
  const gapX = Math.max(Math.max(bounds[at] - x, x - bounds[at + 3]), 0);
  const gapY = Math.max(Math.max(bounds[at + 1] - y, y - bounds[at + 4]), 0);
  const gapZ = Math.max(Math.max(bounds[at + 2] - z, z - bounds[at + 5]), 0);
  return gapX * gapX + gapY * gapY + gapZ * gapZ;
}
