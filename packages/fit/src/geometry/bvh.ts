import { sequence, sortAlongCurve } from './spatial-order.js';

const LEAF_SIZE = 4;
/** More triangles than this with one Morton code are sorted again, within their own bounds. */
const CROWDED = 64;

/** The traversal stack. Each Morton sort adds at most 30 levels, and few are nested. */
export const nodeStack = new Int32Array(1024);

/** Siblings are numbered in pairs, the odd one first. */
export const siblingOf = (node: number): number => ((node - 1) ^ 1) + 1;

/**
 * A bounding volume hierarchy, built by sorting along a Morton curve. That is several times quicker
 * than splitting by area, and a fit builds many of them and queries each only briefly.
 */
export class Bvh {
  /** The triangles in leaf order. Queries answer with an index into these. */
  readonly triangles: Uint32Array;
  /** Six floats per node. Node 0 is the root. */
  readonly bounds: Float32Array;
  /** Two per node: a leaf's first triangle and their count, or a branch's first child and -1. */
  readonly links: Int32Array;
  /** By node, eight times its parent, plus which of its six bounds faces its sibling. */
  readonly parents: Int32Array;
  /** By triangle, its leaf. A search with a guess starts there and climbs. */
  readonly leaves: Int32Array;
  private nodeCount = 1;

  /**
   * The BVH reads `positions` in place: after changing them, call `refit`. Given a BVH for its
   * triangles, it shares that one's order and is only refitted, unless its `bounds` are known.
   */
  constructor(
    readonly positions: Float32Array,
    triangles: Uint32Array | Bvh,
    bounds?: Float32Array,
  ) {
    if (triangles instanceof Bvh) {
      this.triangles = triangles.triangles;
      this.links = triangles.links;
      this.parents = triangles.parents;
      this.leaves = triangles.leaves;
      this.nodeCount = triangles.nodeCount;
      this.bounds = bounds ?? new Float32Array(6 * this.nodeCount);
      if (!bounds) this.refit();
      return;
    }
    const count = triangles.length / 3;
    const centres = centresOf(positions, triangles);
    const order = sequence(count);
    const codes = new Int32Array(count);
    this.links = new Int32Array(4 * count + 2);
    this.parents = new Int32Array(2 * count + 1);
    this.leaves = new Int32Array(count);
    if (count > 0) {
      sortAlongCurve(centres, order, codes);
      this.split(0, 0, count, centres, order, codes);
    }
    this.triangles = reorder(triangles, order);
    this.bounds = new Float32Array(6 * this.nodeCount);
    this.refit();
  }

  /** A copy with positions of its own. */
  clone(): Bvh {
    return new Bvh(this.positions.slice(), this, this.bounds.slice());
  }

  private split(
    node: number,
    start: number,
    end: number,
    centres: Float32Array,
    order: Int32Array,
    codes: Int32Array,
  ): void {
    if (end - start <= LEAF_SIZE) {
      this.links[2 * node] = start;
      this.links[2 * node + 1] = end - start;
      for (let triangle = start; triangle < end; triangle++) this.leaves[triangle] = node;
      return;
    }
    if (end - start > CROWDED && codes[start] === codes[end - 1]) {
      sortAlongCurve(centres, order.subarray(start, end), codes.subarray(start, end));
    }
    const middle = splitPoint(codes, start, end);
    const child = this.nodeCount;
    this.nodeCount += 2;
    this.links[2 * node] = child;
    this.links[2 * node + 1] = -1;
    const axis = (61 - Math.clz32(codes[start] ^ codes[end - 1])) % 3;
    this.parents[child] = 8 * node + axis + 3;
    this.parents[child + 1] = 8 * node + axis;
    this.split(child, start, middle, centres, order, codes);
    this.split(child + 1, middle, end, centres, order, codes);
  }

  refit(): void {
    const { positions, triangles, bounds, links } = this;
    if (triangles.length === 0) {
      bounds.fill(Infinity, 0, 3).fill(-Infinity, 3);
      return;
    }
    for (let node = this.nodeCount - 1; node >= 0; node--) {
      const first = links[2 * node];
      const count = links[2 * node + 1];
      const at = 6 * node;
      if (count < 0) {
        for (let k = 0, child = 6 * first; k < 3; k++, child++) {
          bounds[at + k] = Math.min(bounds[child], bounds[child + 6]);
          bounds[at + k + 3] = Math.max(bounds[child + 3], bounds[child + 9]);
        }
        continue;
      }
      let minX = Infinity;
      let minY = Infinity;
      let minZ = Infinity;
      let maxX = -Infinity;
      let maxY = -Infinity;
      let maxZ = -Infinity;
      for (let corner = 3 * first, end = corner + 3 * count; corner < end; corner += 3) {
        const a = 3 * triangles[corner];
        const b = 3 * triangles[corner + 1];
        const c = 3 * triangles[corner + 2];
        minX = Math.min(positions[a], positions[b], positions[c], minX);
        maxX = Math.max(positions[a], positions[b], positions[c], maxX);
        minY = Math.min(positions[a + 1], positions[b + 1], positions[c + 1], minY);
        maxY = Math.max(positions[a + 1], positions[b + 1], positions[c + 1], maxY);
        minZ = Math.min(positions[a + 2], positions[b + 2], positions[c + 2], minZ);
        maxZ = Math.max(positions[a + 2], positions[b + 2], positions[c + 2], maxZ);
      }
      bounds[at] = minX;
      bounds[at + 1] = minY;
      bounds[at + 2] = minZ;
      bounds[at + 3] = maxX;
      bounds[at + 4] = maxY;
      bounds[at + 5] = maxZ;
    }
  }
}

/** Three times each triangle's centre, which sorts the same. */
function centresOf(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const centres = new Float32Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const a = 3 * triangles[at];
    const b = 3 * triangles[at + 1];
    const c = 3 * triangles[at + 2];
    centres[at] = positions[a] + positions[b] + positions[c];
    centres[at + 1] = positions[a + 1] + positions[b + 1] + positions[c + 1];
    centres[at + 2] = positions[a + 2] + positions[b + 2] + positions[c + 2];
  }
  return centres;
}

function reorder(triangles: Uint32Array, order: Int32Array): Uint32Array {
  const sorted = new Uint32Array(triangles.length);
  for (let i = 0; i < order.length; i++) {
    sorted[3 * i] = triangles[3 * order[i]];
    sorted[3 * i + 1] = triangles[3 * order[i] + 1];
    sorted[3 * i + 2] = triangles[3 * order[i] + 2];
  }
  return sorted;
}

/** Where the highest bit that differs within a sorted run turns on. */
function splitPoint(codes: Int32Array, start: number, end: number): number {
  const differing = codes[start] ^ codes[end - 1];
  if (differing === 0) return (start + end) >> 1;
  const bit = 1 << (31 - Math.clz32(differing));
  let low = start;
  let high = end - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (codes[middle] & bit) high = middle;
    else low = middle;
  }
  return high;
}
