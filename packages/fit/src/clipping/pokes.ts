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
  readonly sample: Sample;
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
    const { normals } = inner;
    const samples = new Array<Sample | undefined>(this.depths.length);
    const corner = (k: number, u: number, v: number): Corner => {
      const vertex = triangles[3 * this.triangle + k];
      samples[vertex] ??= this.sampler.at(
        point.load(positions, vertex),
        other.load(normals, vertex),
      );
      return { u, v, sample: samples[vertex] };
    };
    for (let i = 0; i < listed.length; i++) {
      this.triangle = listed[i];
      this.serial = this.firstSerial();
      this.visit(corner(0, 0, 0), corner(1, 1, 0), corner(2, 0, 1), areas[i]);
    }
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
      if (a.sample.outer >= 0) for (const corner of [a, b, c]) this.count(corner, area / 3);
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
    for (let i = 0; i < count; i++, this.serial++) {
      const across = Math.sqrt((i + fraction(this.serial * R2_SECOND)) / count);
      const toB = across * fraction(this.serial * R2_FIRST);
      const toC = across - toB;
      const u = a.u + toB * (b.u - a.u) + toC * (c.u - a.u);
      const v = a.v + toB * (b.v - a.v) + toC * (c.v - a.v);
      // The skin needs no search for its direction, and an interpolated one errs under tight cloth.
      if (!isFlat || this.inner.isSkin) {
        this.count(this.cornerAt(u, v, isSeen), area / count);
        continue;
      }
      point.blend(positions, triangles, this.triangle, u, v);
      normal
        .copy(first.out)
        .scale(1 - across)
        .step(normal, second.out, toB);
      normal.step(normal, third.out, toC).normalize();
      const height = (1 - across) * first.height + toB * second.height + toC * third.height;
      this.count({ u, v, sample: this.sampler.along(point, normal, height, isSeen) }, area / count);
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

  private cornerAt(u: number, v: number, isSeen?: boolean): Corner {
    const { positions, triangles } = this.inner.bvh;
    point.blend(positions, triangles, this.triangle, u, v);
    normal.face(positions, triangles, this.triangle).normalize();
    return { u, v, sample: this.sampler.at(point, normal, isSeen) };
  }

  private count(
    { u, v, sample: { out, outer, depth, isSeen, isAtCap } }: Corner,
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
