import { nodeStack, siblingOf, type Bvh } from './bvh.js';
import { Vector } from './vector.js';

/** Lets a ray through a shared edge hit one of its triangles despite rounding. */
const EDGE_SLACK = 1e-6;

/** The greatest x, y and z of a search's span, and then the least. */
const limits = new Float64Array(6);

/** A reusable ray. A hit is left in its fields. */
export class Ray {
  readonly origin = new Vector();
  /** Of unit length. */
  readonly direction = new Vector();
  /** The stretch of the line that is searched. `near` may be negative. */
  near = 0.5;
  far = 0.5;
  triangle = -1;
  distance = 0.5;
  /** The weights of the hit triangle's second and third corners. */
  u = 0.5;
  v = 0.5;
  /** A triangle close to where the last search went, hit or miss: a good `guess` for the next. */
  nearby = -1;
  private enough = 0.5;

  /** With `isOneSided`, only the triangles that face the way it goes stop it. */
  constructor(private readonly isOneSided = false) {}

  span(near: number, far: number): this {
    this.near = near;
    this.far = far;
    return this;
  }

  /** Finds the hit closest to `near`. A `guess` at the triangle only makes a search quicker. */
  first(bvh: Bvh, guess = -1): boolean {
    return this.walk(bvh, 1, guess);
  }

  /** Finds the hit closest to `far`, or stops at any that is at least `enough` along. */
  last(bvh: Bvh, enough = Infinity, guess = -1): boolean {
    this.enough = enough;
    return this.walk(bvh, -1, guess);
  }

  /** Finds some hit. */
  any(bvh: Bvh, guess: number): boolean {
    this.nearby = guess;
    return (guess >= 0 && this.hits(bvh, guess)) || this.walk(bvh, 0, guess);
  }

  /** Each hit shortens the span, from its far end for order 1 and its near end for -1. */
  private walk(bvh: Bvh, order: number, guess: number): boolean {
    const { bounds, links, parents } = bvh;
    if (bvh.triangles.length === 0) return false;
    const { x, y, z } = this.origin;
    const perX = 1 / (this.direction.x + 1e-20);
    const perY = 1 / (this.direction.y + 1e-20);
    const perZ = 1 / (this.direction.z + 1e-20);
    const inX = 3 * +(perX < 0);
    const inY = 3 * +(perY < 0) + 1;
    const inZ = 3 * +(perZ < 0) + 2;
    const outX = 3 - inX;
    const outY = 5 - inY;
    const outZ = 7 - inZ;
    const stack = nodeStack;
    let { near, far } = this;
    let found = false;
    let depth = 0;
    let node = guess >= 0 ? bvh.leaves[guess] : 0;
    let searched = node;
    if (node > 0) {
      const { direction } = this;
      limits[inX] = x + far * direction.x;
      limits[inY] = y + far * direction.y;
      limits[inZ] = z + far * direction.z;
      limits[outX] = x + near * direction.x;
      limits[outY] = y + near * direction.y;
      limits[outZ] = z + near * direction.z;
    }
    this.nearby = -1;
    for (;;) {
      let first = 0;
      let count = 0;
      // Down to the next leaf. With no call in this loop, the engine keeps the arrays at hand.
      for (;;) {
        const at = 6 * node;
        const enter = Math.max(
          Math.max((bounds[at + inX] - x) * perX, (bounds[at + inY] - y) * perY),
          Math.max((bounds[at + inZ] - z) * perZ, near),
        );
        const leave = Math.min(
          Math.min((bounds[at + outX] - x) * perX, (bounds[at + outY] - y) * perY),
          Math.min((bounds[at + outZ] - z) * perZ, far),
        );
        if (enter <= leave) {
          first = links[2 * node];
          count = Math.max(0, links[2 * node + 1]);
          if (count > 0) break;
          stack[depth++] = first + 1;
          node = first;
        } else if (depth > 0) node = stack[--depth];
        else break;
      }
      if (count > 0) {
        if (!found) this.nearby = first;
        for (let from = first; this.hits(bvh, from, first + count); from = this.triangle + 1) {
          this.nearby = this.triangle;
          if (order === 0 || (order < 0 && this.distance >= this.enough)) return true;
          if (order > 0) far = this.far = this.distance;
          else near = this.near = this.distance;
          found = true;
        }
      }
      if (depth > 0) {
        node = stack[--depth];
        continue;
      }
      // Most siblings on the way up are ruled out by the one bound that faces this way.
      for (let side = 0; ;) {
        if (searched === 0) return found;
        node = siblingOf(searched);
        searched = parents[node] >> 3;
        side = parents[node] & 7;
        if (!((bounds[6 * node + side] - limits[side]) * (1 - 2 * (node & 1)) > 0)) break;
      }
    }
  }

  /** Tests one triangle, or each up to `end` until one is hit. */
  hits({ positions, triangles }: Bvh, first: number, end = first + 1): boolean {
    const { x, y, z } = this.origin;
    const { x: alongX, y: alongY, z: alongZ } = this.direction;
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
      const pX = alongY * acZ - alongZ * acY;
      const pY = alongZ * acX - alongX * acZ;
      const pZ = alongX * acY - alongY * acX;
      const det = abX * pX + abY * pY + abZ * pZ;
      const fromX = x - positions[a];
      const fromY = y - positions[a + 1];
      const fromZ = z - positions[a + 2];
      const qX = fromY * abZ - fromZ * abY;
      const qY = fromZ * abX - fromX * abZ;
      const qZ = fromX * abY - fromY * abX;
      // One test, with no division before it, rules out nearly every miss.
      const whole = det * det;
      const u = (fromX * pX + fromY * pY + fromZ * pZ) * det;
      const v = (alongX * qX + alongY * qY + alongZ * qZ) * det;
      if (!(Math.min(Math.min(u, v), whole - u - v) > -EDGE_SLACK * whole)) continue;
      const distance = (acX * qX + acY * qY + acZ * qZ) / det;
      if (!(distance >= this.near && distance <= this.far) || (this.isOneSided && det > 0))
        continue;
      this.triangle = triangle;
      this.distance = distance;
      this.u = u / whole;
      this.v = v / whole;
      return true;
    }
    return false;
  }

  /** The cosine between the ray and the normal at the last hit: 0 edge-on, 1 head-on. */
  incidence(bvh: Bvh): number {
    return Math.abs(
      normal.face(bvh.positions, bvh.triangles, this.triangle).normalize().dot(this.direction),
    );
  }
}

const normal = new Vector();
