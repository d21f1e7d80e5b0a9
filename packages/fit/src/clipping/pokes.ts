import { nearestCorner, touches } from '../geometry/adjacency.js';
import { sequence } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';
import { agree, agreedSight, Sampler, type Sample, type Sampled, type Scene } from './sampler.js';

/** Is told of each visible sample that pokes, caps aside. Its `id` is the same in every run. */
export type OnPoke = (point: Vector, outward: Vector, depth: number, id: number) => void;

interface Tally {
  visibleArea: number;
  capArea: number;
  hiddenArea: number;
  maxDepth: number;
  meanDepth: number;
}

/** A point of a triangle, by the weights of its second and third corners. */
interface Corner {
  readonly u: number;
  readonly v: number;
  sample: Sample;
}

/** A patch of up to this many samples' area is taken whole, if its corners agree... */
const PATCH_SAMPLES = 16;
/** ...and no layer is closer to any of them than this share of the square root of its area. */
const SAFE_MARGIN = 0.08;
/** Outward directions within this cosine of each other can be interpolated. */
const FLAT = 0.8;
/** Where skin bends more, the lines through a face can meet what those at its corners miss. */
const FLAT_SKIN = 0.95;
/** A face under this share of a sample's area, as on a toe, is sampled well enough by its corners. */
const SPECK = 0.5;
/** Steps of the R2 sequence, which spreads points evenly at any count. */
const R2_FIRST = 0.7548776662;
const R2_SECOND = 0.569840291;

const point = new Vector();
const normal = new Vector();
const other = new Vector();

const fraction = (value: number): number => value - Math.floor(value);

/** The least cosine between the outward directions at a patch's corners. */
const flatness = ({ sample: a }: Corner, { sample: b }: Corner, { sample: c }: Corner): number =>
  Math.min(a.out.dot(b.out), b.out.dot(c.out), c.out.dot(a.out));

/** How one layer comes through each of the `outers`. It samples densely only where it must. */
export class Pokes {
  /** Parallel to the outers. */
  readonly tallies: Tally[];
  /** By vertex, the depth of the visible poke. */
  readonly depths: Float32Array;
  private readonly sampler: Sampler;
  private readonly sampleArea: number;
  private readonly atVertices: (Sample | undefined)[];
  private readonly skinTriangles: Int32Array | undefined;
  /** Those of the current triangle. */
  private readonly corners: Corner[] = [];
  private triangle = 0;
  /** The current sample's place in the R2 sequence. */
  private serial = 0;

  /** `outers` are outermost first. Only the `listed` triangles of the layer's BVH are sampled. */
  constructor(
    private readonly inner: Sampled,
    outers: readonly Sampled[],
    private readonly scene: Scene & { readonly onPoke?: OnPoke },
    listed = sequence(outers.length > 0 ? inner.bvh.triangles.length / 3 : 0),
  ) {
    const { positions, triangles } = inner.bvh;
    this.depths = new Float32Array(positions.length / 3);
    this.tallies = outers.map(() => ({
      visibleArea: 0,
      capArea: 0,
      hiddenArea: 0,
      maxDepth: 0,
      meanDepth: 0,
    }));
    this.sampler = new Sampler(inner, outers, scene);
    const areas = new Float64Array(listed.length);
    let total = 0;
    for (let i = 0; i < listed.length; i++)
      total += areas[i] = normal.face(positions, triangles, listed[i]).length() / 2;
    this.sampleArea = Math.max(scene.sampleArea, total / scene.maxSamples);
    this.atVertices = new Array<Sample | undefined>(this.depths.length);
    this.skinTriangles = inner.skinTriangles?.();
    for (let i = 0; i < listed.length; i++) {
      this.triangle = listed[i];
      this.serial = this.firstSerial();
      this.visit(this.vertex(0), this.vertex(1), this.vertex(2), areas[i]);
    }
  }

  private vertex(corner: number): Corner {
    const { bvh, normals } = this.inner;
    const vertex = bvh.triangles[3 * this.triangle + corner];
    const sample = (this.atVertices[vertex] ??= this.sampler.at(
      point.load(bvh.positions, vertex),
      other.load(normals, vertex),
      undefined,
      this.skinTriangles?.[vertex],
    ));
    const own = (this.corners[corner] ??= { u: +(corner === 1), v: +(corner === 2), sample });
    own.sample = sample;
    return own;
  }

  private firstSerial(): number {
    const { triangles } = this.inner.bvh;
    return triangles[3 * this.triangle] + 31 * triangles[3 * this.triangle + 1];
  }

  private visit(a: Corner, b: Corner, c: Corner, area: number): void {
    if (area > PATCH_SAMPLES * this.sampleArea) return this.bisect(a, b, c, area);
    const margin = Math.min(a.sample.margin, b.sample.margin, c.sample.margin);
    const isUniform = agree(a.sample, b.sample) && agree(b.sample, c.sample);
    const isCurved =
      this.inner.isSkin &&
      margin < Infinity &&
      area > SPECK * this.sampleArea &&
      flatness(a, b, c) < FLAT_SKIN;
    if (isUniform && !isCurved && margin > SAFE_MARGIN * Math.sqrt(area)) {
      if (a.sample.outer >= 0)
        for (const { u, v, sample } of [a, b, c]) this.count(u, v, sample, area / 3);
      return;
    }
    this.fill(a, b, c, area);
  }

  /** Samples a patch densely. What its corners agree on is not worked out again. */
  private fill(a: Corner, b: Corner, c: Corner, area: number): void {
    const { positions, triangles } = this.inner.bvh;
    const first = a.sample;
    const second = b.sample;
    const third = c.sample;
    const isFlat = flatness(a, b, c) > FLAT;
    const isSeen = agreedSight(first, second, third);
    // Each patch starts from a place of its own, so a change in one does not move the others' samples.
    this.serial = this.firstSerial() + Math.round(64 * (a.u + b.v + c.u));
    const count = Math.ceil(area / this.sampleArea);
    normal.face(positions, triangles, this.triangle).normalize();
    for (let i = 0; i < count; i++, this.serial++) {
      const across = Math.sqrt((i + fraction(this.serial * R2_SECOND)) / count);
      const toB = across * fraction(this.serial * R2_FIRST);
      const toC = across - toB;
      const u = a.u + toB * (b.u - a.u) + toC * (c.u - a.u);
      const v = a.v + toB * (b.v - a.v) + toC * (c.v - a.v);
      point.blend(positions, triangles, this.triangle, u, v);
      // The skin needs no search for its direction, and an interpolated one errs under tight cloth.
      if (!isFlat || this.inner.isSkin) {
        this.count(u, v, this.sampler.at(point, normal, isSeen), area / count);
        continue;
      }
      normal
        .copy(first.out)
        .scale(1 - across)
        .step(normal, second.out, toB);
      normal.step(normal, third.out, toC).normalize();
      const height = (1 - across) * first.height + toB * second.height + toC * third.height;
      this.count(u, v, this.sampler.along(point, normal, height, isSeen), area / count);
    }
  }

  /** Halves a patch across its longest edge. */
  private bisect(a: Corner, b: Corner, c: Corner, area: number): void {
    const [ab, bc, ca] = [this.distance(a, b), this.distance(b, c), this.distance(c, a)];
    const [from, to, apex] = ab >= Math.max(bc, ca) ? [a, b, c] : bc >= ca ? [b, c, a] : [c, a, b];
    const middle = this.cornerAt((from.u + to.u) / 2, (from.v + to.v) / 2);
    this.visit(from, middle, apex, area / 2);
    this.visit(middle, to, apex, area / 2);
  }

  private distance(from: Corner, to: Corner): number {
    const { positions, triangles } = this.inner.bvh;
    point.blend(positions, triangles, this.triangle, from.u, from.v);
    return other
      .blend(positions, triangles, this.triangle, to.u, to.v)
      .step(other, point, -1)
      .length();
  }

  private cornerAt(u: number, v: number): Corner {
    const { positions, triangles } = this.inner.bvh;
    point.blend(positions, triangles, this.triangle, u, v);
    normal.face(positions, triangles, this.triangle).normalize();
    return { u, v, sample: this.sampler.at(point, normal) };
  }

  private count(
    u: number,
    v: number,
    { out, outer, depth, isSeen, isAtCap }: Sample,
    area: number,
  ): void {
    if (outer < 0 || area === 0) return;
    const { inner, triangle, depths } = this;
    const tally = this.tallies[outer];
    if (!isSeen) {
      tally.hiddenArea += area;
      return;
    }
    tally.visibleArea += area;
    if (isAtCap || touches(inner.bvh.triangles, triangle, inner.caps())) {
      tally.capArea += area;
      return;
    }
    const { positions, triangles } = inner.bvh;
    this.scene.onPoke?.(point.blend(positions, triangles, triangle, u, v), out, depth, this.serial);
    tally.maxDepth = Math.max(tally.maxDepth, depth);
    tally.meanDepth +=
      ((depth - tally.meanDepth) * area) / Math.max(area, tally.visibleArea - tally.capArea);
    const vertex = nearestCorner(triangles, triangle, u, v);
    depths[vertex] = Math.max(depths[vertex], depth);
  }
}
