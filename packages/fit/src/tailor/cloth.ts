import { findSlopes, type Lay } from '../caps.js';
import type { Fans } from '../geometry/adjacency.js';
import { smooth } from '../geometry/smooth.js';
import { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import { orientAdrift } from './adrift.js';
import type { Pattern } from './pattern.js';

/** Points of a layer, each with its way out of the body and its height over the skin. */
export interface Probes {
  /** The first probes are vertices; any others lie along edges. */
  readonly vertexCount: number;
  readonly points: Float32Array;

  readonly outs: Float32Array;
  readonly heights: Float32Array;
  /** 1 for a point that nothing has to clear, and that only rides along: a cap, or masked skin. */
  readonly inert: Uint8Array;
}

/** An edge whose ends agree this well on the way out lends it to the probes between them. */
const AGREEING = 0.85;
/** Cloth that faces its way out less squarely than this cosine is steep. */
const STEEP = 0.5;
/** How far a probe may leave its line, or go on away from the skin, before it is located again. */
const DRIFT = 0.002;
const ROUGH_DRIFT = 0.006;
const RISE = 0.005;

const point = new Vector();
const drift = new Vector();
const out = new Vector();

/** A garment at one stage of tailoring. Its first probes are its vertices. */
export class Cloth implements Probes, Lay {
  readonly points: Float32Array;
  readonly positions: Float32Array;
  readonly outs: Float32Array;
  readonly heights: Float32Array;
  readonly inert: Uint8Array;
  readonly bvh: Bvh;
  /** 1 where the cloth stands edge-on to the skin; after the first stage, only beside a cap. */
  readonly steep: Uint8Array;
  /** 1 where there is no skin under the cloth to tell the way out. */
  readonly adrift: Uint8Array;
  /** By vertex, `outs` smoothed. It tells the two sides of a limb or a gap apart. */
  readonly facings: Float32Array;
  /** By vertex, the further stretch that a body larger than the garment has made necessary. */
  readonly allowances: Float32Array;
  /** The closest triangle of the skin, and where the probe was when that was found. */
  readonly feet: Int32Array;
  private readonly anchors: Float32Array;
  private readonly anchorHeights: Float32Array;

  /** A copy of an `earlier` stage, or else the garment as it came. */
  constructor(
    readonly pattern: Pattern,
    readonly skin: SignedDistance,
    earlier?: Cloth,
  ) {
    const { vertexCount, probeShares, rest } = pattern;
    const count = probeShares.length;
    this.points = earlier?.points.slice() ?? new Float32Array(3 * count);
    this.outs = earlier?.outs.slice() ?? new Float32Array(3 * count);
    this.heights = earlier?.heights.slice() ?? new Float32Array(count);
    this.anchors = earlier?.anchors.slice() ?? new Float32Array(3 * count).fill(Infinity);
    this.anchorHeights = earlier?.anchorHeights.slice() ?? new Float32Array(count);
    this.feet = earlier?.feet.slice() ?? new Int32Array(count).fill(-1);
    // These are settled by the first stage, and shared by the later ones.
    this.inert = earlier?.inert ?? new Uint8Array(count);
    this.steep = earlier?.steep ?? new Uint8Array(count);
    this.adrift = earlier?.adrift ?? new Uint8Array(count);
    this.facings = earlier?.facings ?? new Float32Array(3 * vertexCount);
    this.allowances = earlier?.allowances ?? new Float32Array(vertexCount);
    this.positions = this.points.subarray(0, 3 * vertexCount);
    if (!earlier) this.positions.set(rest);
    this.bvh = new Bvh(this.positions, pattern.bvh);
    if (earlier) return;
    this.locateVertices(new Uint8Array(vertexCount).fill(1));
    orientAdrift(this);
    this.anchorHeights.set(this.heights);
    this.survey();
  }

  get vertexCount(): number {
    return this.pattern.vertexCount;
  }

  get triangles(): Uint32Array {
    return this.bvh.triangles;
  }

  get fans(): Fans {
    return this.pattern.fans;
  }

  /** Finds the skin again for the vertices that `moved`; `roughly` does so for fewer of them. */
  locateVertices(moved: Uint8Array, roughly = false): void {
    for (let vertex = 0; vertex < moved.length; vertex++) {
      if (moved[vertex]) this.locate(vertex, Math.max(0, vertex - 1), roughly);
    }
  }

  /** Brings the probes along edges up to date with the vertices that `moved`. */
  locateEdges(moved: Uint8Array): void {
    const { points, outs, heights, inert, steep, adrift } = this;
    const { probeEnds, probeShares, vertexCount } = this.pattern;
    for (let probe = vertexCount; probe < heights.length; probe++) {
      const a = probeEnds[2 * probe];
      const b = probeEnds[2 * probe + 1];
      if (!(moved[a] | moved[b])) continue;
      inert[probe] = inert[a] | inert[b];
      steep[probe] = steep[a] | steep[b];
      adrift[probe] = adrift[a] | adrift[b];
      const share = probeShares[probe];
      this.pattern.probeOf(points, probe, point).store(points, probe);
      if (out.load(outs, a).dotAt(outs, b) < AGREEING && !(inert[probe] | adrift[probe])) {
        this.locate(probe, a, false);
        continue;
      }
      this.pattern.probeOf(outs, probe, out).normalize().store(outs, probe);
      // A straight edge over curved skin sags toward it, by as much as its ends turn.
      const turn = drift.between(outs, a, b).dot(out.between(points, a, b));
      heights[probe] =
        heights[a] + share * (heights[b] - heights[a] - ((1 - share) * Math.max(0, turn)) / 2);
      this.anchors[3 * probe] = Infinity;
    }
  }

  /** Works out, from how the vertices lie now, their facings and which are steep or in a cap. */
  survey(): void {
    const { outs, facings } = this;
    const { squareness, caps } = findSlopes(this, this.skin);
    this.inert.set(caps);
    for (let vertex = 0; vertex < caps.length; vertex++)
      this.steep[vertex] = Number(squareness[vertex] < STEEP);
    facings.set(outs.subarray(0, facings.length));
    smooth(facings, this.pattern.edges);
  }

  private locate(probe: number, neighbour: number, roughly: boolean): void {
    const slack = roughly ? ROUGH_DRIFT : DRIFT;
    const { skin, feet, outs, anchors, anchorHeights } = this;
    point.load(this.points, probe);
    const rise = drift.load(anchors, probe).step(point, drift, -1).dotAt(outs, probe);
    const height = anchorHeights[probe] + rise;
    // Toward the skin, a point keeps its line however far it goes along it.
    const onLine =
      drift.dot(drift) - rise * rise < slack * slack &&
      Math.abs(height) < Math.abs(anchorHeights[probe]) + RISE;
    if (onLine || this.adrift[probe]) {
      this.heights[probe] = height;
      return;
    }
    feet[probe] = skin.query(point, feet[probe] < 0 ? feet[neighbour] : feet[probe]);
    this.heights[probe] = anchorHeights[probe] = skin.distance;
    skin.gradient.store(outs, probe);
    point.store(anchors, probe);
  }
}
