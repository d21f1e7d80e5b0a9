import { TriangleTree } from '../geometry/triangle-tree.js';
import { Vector } from '../geometry/vector.js';
import type { Skin } from '../skin.js';
import { orientAdrift } from './adrift.js';
import type { Pattern } from './pattern.js';
import { DRIFT, STEEP } from './tuning.js';

/** Points of a layer, each with its way out of the body and its height over the skin. */
export interface Probes {
  readonly points: Float32Array;
  readonly outs: Float32Array;
  readonly heights: Float32Array;
  /** 1 for a point that nothing has to clear. */
  readonly inert: Uint8Array;
}

/** An edge whose ends agree this well on the way out lends it to the probes between them. */
const AGREEING = 0.85;
const FACING_PASSES = 3;

const point = new Vector();
const drift = new Vector();
const out = new Vector();

/** A garment at one stage of tailoring. */
export class Cloth implements Probes {
  readonly points: Float32Array;
  /** The first of `points`. */
  readonly positions: Float32Array;
  readonly outs: Float32Array;
  readonly heights: Float32Array;
  readonly tree: TriangleTree;
  /** By vertex, the first `outs` smoothed. It tells the two sides of a limb or a gap apart. */
  readonly facings: Float32Array;
  /** By vertex, the further stretch that a body larger than the garment has made necessary. */
  readonly allowances: Float32Array;
  /** Where each probe was when it was last located, and the skin's triangle then. */
  private readonly anchors: Float32Array;
  readonly feet: Int32Array;
  readonly inert: Uint8Array;
  readonly squareness: Float32Array;
  readonly adrift: Uint8Array;

  /** A copy of an `earlier` stage, or else the garment as it came. */
  constructor(
    readonly pattern: Pattern,
    readonly skin: Skin,
    earlier?: Cloth,
  ) {
    const count = pattern.probeShares.length;
    this.points = earlier?.points.slice() ?? new Float32Array(3 * count);
    this.positions = this.points.subarray(0, pattern.rest.length);
    this.outs = earlier?.outs.slice() ?? new Float32Array(3 * count);
    this.heights = earlier?.heights.slice() ?? new Float32Array(count);
    this.anchors = earlier?.anchors.slice() ?? new Float32Array(3 * count).fill(Infinity);
    this.feet = earlier?.feet.slice() ?? new Int32Array(count).fill(-1);
    this.allowances = earlier?.allowances.slice() ?? new Float32Array(pattern.vertexCount);
    this.inert = earlier?.inert ?? new Uint8Array(count);
    this.squareness = earlier?.squareness ?? new Float32Array(pattern.vertexCount);
    this.adrift = earlier?.adrift ?? new Uint8Array(count);
    if (!earlier) this.positions.set(pattern.rest);
    this.tree = new TriangleTree(this.positions, pattern.tree);
    if (!earlier) {
      for (let vertex = 0; vertex < pattern.vertexCount; vertex++)
        this.locate(vertex, Math.max(0, vertex - 1));
      orientAdrift(this);
      this.locateProbes();
    }
    this.facings =
      earlier?.facings.slice() ?? smoothed(this.outs.slice(0, pattern.rest.length), pattern.edges);
  }

  /** Brings everything else up to date with `positions`. */
  refresh(): void {
    this.tree.refit();
    this.locateProbes();
  }

  isInert(triangle: number): boolean {
    const {
      inert,
      tree: { triangles },
    } = this;
    return (
      (inert[triangles[3 * triangle]] |
        inert[triangles[3 * triangle + 1]] |
        inert[triangles[3 * triangle + 2]]) ===
      1
    );
  }

  isSteep(probe: number): boolean {
    const { probeEnds } = this.pattern;
    return (
      Math.min(this.squareness[probeEnds[2 * probe]], this.squareness[probeEnds[2 * probe + 1]]) <
      STEEP
    );
  }

  reface(): void {
    this.facings.set(smoothed(this.outs.slice(0, this.positions.length), this.pattern.edges));
  }

  private locateProbes(): void {
    const { points, outs, heights, anchors } = this;
    const { probeEnds, probeShares, vertexCount } = this.pattern;
    for (let probe = 0; probe < vertexCount; probe++) this.locate(probe, Math.max(0, probe - 1));
    for (let probe = vertexCount; probe < heights.length; probe++) {
      const a = probeEnds[2 * probe];
      const b = probeEnds[2 * probe + 1];
      const share = probeShares[probe];
      point
        .load(points, a)
        .scale(1 - share)
        .addFrom(points, b, share)
        .store(points, probe);
      if (out.load(outs, a).dotAt(outs, b) < AGREEING && !(this.adrift[a] | this.adrift[b])) {
        this.locate(probe, a);
        continue;
      }
      out
        .scale(1 - share)
        .addFrom(outs, b, share)
        .normalize()
        .store(outs, probe);
      heights[probe] = heights[a] + share * (heights[b] - heights[a]);
      anchors[3 * probe] = Infinity;
    }
  }

  private locate(probe: number, neighbour: number): void {
    const { skin, feet, outs } = this;
    point.load(this.points, probe);
    const rise = drift.load(this.anchors, probe).step(point, drift, -1).dotAt(outs, probe);
    if (drift.dot(drift) < DRIFT * DRIFT || this.adrift[probe]) {
      // Too short a move to change the line: slide the anchor along it.
      this.heights[probe] += rise;
      out.load(outs, probe).addTo(this.anchors, probe, rise);
      return;
    }
    feet[probe] = skin.locate(point, feet[probe] < 0 ? feet[neighbour] : feet[probe]);
    this.heights[probe] = skin.height;
    skin.out.store(outs, probe);
    point.store(this.anchors, probe);
  }
}

function smoothed(vectors: Float32Array, edges: Uint32Array): Float32Array {
  const counts = new Float32Array(vectors.length / 3).fill(1);
  for (let end = 0; end < edges.length; end++) counts[edges[end]]++;
  const sums = vectors.slice();
  for (let pass = 0; pass < FACING_PASSES; pass++) {
    for (let end = 0; end < edges.length; end++)
      out.load(vectors, edges[end ^ 1]).addTo(sums, edges[end], 1);
    for (let vertex = 0; vertex < counts.length; vertex++)
      out
        .load(sums, vertex)
        .scale(1 / counts[vertex])
        .store(vectors, vertex);
    sums.set(vectors);
  }
  return vectors;
}
