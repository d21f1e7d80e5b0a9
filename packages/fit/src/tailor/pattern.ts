import { edgesOf, fansOf, type Fans } from '../geometry/adjacency.js';
import { PointGrid } from '../geometry/point-grid.js';
import type { Surface } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';

const GRID_CELL = 0.03;
/** The most probes along one edge, however long. */
const MAX_EDGE_PROBES = 6;
/** An edge gets a probe for each such length of it, in metres. */
const PROBE_SPACING = 0.022;

const edge = new Vector();

/**
 * What never changes about a garment while it is tailored. Its probes are the points at which it
 * is tested: every vertex, and then points along the edges that are long enough to sag.
 */
export class Pattern {
  readonly rest: Float32Array;
  readonly vertexCount: number;
  readonly bvh: Bvh;

  readonly grid: PointGrid;
  readonly edges: Uint32Array;
  readonly fans: Fans;
  /** Each probe lies between two vertices, at a share of the way from the first. */
  readonly probeEnds: Uint32Array;
  readonly probeShares: Float32Array;

  /** Stretch and turning are judged against `cut`, the garment as it was made. */
  constructor(
    surface: Surface,
    readonly cut: Float32Array,
  ) {
    const rest = (this.rest = surface.positions);

    this.vertexCount = rest.length / 3;
    this.bvh = new Bvh(rest, surface.triangles);

    this.fans = fansOf(this.bvh.triangles, this.vertexCount);
    const edges = (this.edges = edgesOf(this.bvh.triangles, this.fans, this.vertexCount));
    this.grid = new PointGrid(rest, GRID_CELL);
    const counts = new Uint8Array(edges.length / 2);
    let total = this.vertexCount;
    for (let i = 0; i < counts.length; i++) {
      const length = edge.between(rest, edges[2 * i], edges[2 * i + 1]).length();
      counts[i] = Math.min(MAX_EDGE_PROBES, length / PROBE_SPACING);
      total += counts[i];
    }
    this.probeEnds = new Uint32Array(2 * total);
    this.probeShares = new Float32Array(total);
    for (let end = 0; end < 2 * this.vertexCount; end++) this.probeEnds[end] = end >> 1;
    for (let i = 0, probe = this.vertexCount; i < counts.length; i++) {
      for (let k = 1; k <= counts[i]; k++, probe++) {
        this.probeEnds[2 * probe] = edges[2 * i];
        this.probeEnds[2 * probe + 1] = edges[2 * i + 1];
        this.probeShares[probe] = k / (counts[i] + 1);
      }
    }
  }

  /** Reads a vector per vertex at a probe. */
  probeOf(values: Float32Array, probe: number, into: Vector): Vector {
    const share = this.probeShares[probe];
    return into
      .load(values, this.probeEnds[2 * probe])
      .scale(1 - share)
      .addFrom(values, this.probeEnds[2 * probe + 1], share);
  }

  /** Whether either vertex that carries a probe is flagged. */
  isCarried(probe: number, flags: Uint8Array): boolean {
    return (flags[this.probeEnds[2 * probe]] | flags[this.probeEnds[2 * probe + 1]]) !== 0;
  }
}
