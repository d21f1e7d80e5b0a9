import { Vector } from '../../geometry/vector.js';

/**
 * An edge gets a probe for each such length of it, in metres; a hem or a fold gets more. These are
 * not round numbers, as modelled lengths often are, so that rounding errors do not change the count.
 */
const SPACING = 0.0207;
const RIDGE_SPACING = 0.0117;
const MAX_PER_EDGE = 6;

const edge = new Vector();

/** The points at which a mesh is tested for contact: its vertices, and points on its long edges. */
export class Probes {
  readonly count: number;
  /** Each probe lies between two vertices, at a share of the way from the first: 0 for a vertex. */
  readonly ends: Uint32Array;
  readonly shares: Float32Array;

  /**
   * An edge counts at its longest in any of the `poses`, which are positions. `edges` are sorted
   * by their first vertex, so each probe is as a rule close to the last.
   */
  constructor(poses: readonly Float32Array[], edges: Uint32Array, ridges?: Uint8Array) {
    const vertexCount = poses[0].length / 3;
    const perEdge = new Uint8Array(edges.length / 2);
    let count = vertexCount;
    for (let i = 0; i < perEdge.length; i++) {
      let length = 0;
      for (let pose = 0; pose < poses.length; pose++) {
        length = Math.max(
          length,
          edge.between(poses[pose], edges[2 * i], edges[2 * i + 1]).length(),
        );
      }
      const isRidge = ridges && ridges[edges[2 * i]] & ridges[edges[2 * i + 1]];
      perEdge[i] = Math.min(MAX_PER_EDGE, length / (isRidge ? RIDGE_SPACING : SPACING));
      count += perEdge[i];
    }
    this.count = count;
    const ends = (this.ends = new Uint32Array(2 * count));
    const shares = (this.shares = new Float32Array(count));
    for (let vertex = 0, i = 0, probe = 0; vertex < vertexCount; vertex++) {
      ends[2 * probe] = ends[2 * probe + 1] = vertex;
      probe++;
      for (; i < perEdge.length && edges[2 * i] === vertex; i++) {
        for (let k = 1; k <= perEdge[i]; k++, probe++) {
          ends[2 * probe] = vertex;
          ends[2 * probe + 1] = edges[2 * i + 1];
          shares[probe] = k / (perEdge[i] + 1);
        }
      }
    }
  }

  vectorAt(probe: number, vectors: Float32Array, into: Vector): Vector {
    const share = this.shares[probe];
    into.load(vectors, this.ends[2 * probe]);
    if (share === 0) return into;
    return into.scale(1 - share).addFrom(vectors, this.ends[2 * probe + 1], share);
  }

  valueAt(probe: number, values: Float32Array): number {
    const first = values[this.ends[2 * probe]];
    return first + this.shares[probe] * (values[this.ends[2 * probe + 1]] - first);
  }

  /** Whether both vertices that carry a probe are flagged. */
  isWithin(probe: number, flags: Uint8Array): boolean {
    return (flags[this.ends[2 * probe]] & flags[this.ends[2 * probe + 1]]) !== 0;
  }

  /** Whether either vertex that carries a probe is flagged. */
  touches(probe: number, flags: Uint8Array): boolean {
    return (flags[this.ends[2 * probe]] | flags[this.ends[2 * probe + 1]]) !== 0;
  }
}
