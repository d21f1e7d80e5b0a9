import { fansOf, type Fans } from './adjacency.js';
import { ramp } from './ramp.js';
import { Vector } from './vector.js';

/** A triangle that has turned past this cosine is turned back. */
const MIN_TURN_COSINE = 0.4;
/** Twice the area, in square metres, under which a triangle has no usable normal. */
const DEGENERATE = 5e-9;
/** An edge shorter than this may change as much as one of this length. */
const SHORT_EDGE = 5e-4;
/** A correction shorter than this, in metres, does not have the neighbours checked again. */
const SETTLED = 2e-5;
/** The most of the difference between a turned triangle's corners that one step removes. */
const UNFLIP_STEP = 0.35;
const SETTLED_STEP = 0.01;
/**
 * Unflipping by moving corners outward can diverge where outward directions oppose each other, as
 * in an armpit. After this many sweeps the corners' moves are averaged instead, which converges.
 */
const RAISING_SWEEPS = 12;

const restEdge = new Vector();
const edge = new Vector();
const mean = new Vector();

/** Cloth that has moved from `rest` to `positions`, which are changed in place. */
export interface MovedCloth {
  readonly rest: Float32Array;
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly fans?: Fans;
  /** By vertex, how readily it gives way, 0 to 1. All 1 unless given. */
  readonly freedom?: Float32Array;
  /** By vertex, what its edges may stretch beyond the limit given to `relax`. */
  readonly allowances?: Float32Array;
  /** By vertex, the outward direction. With it, unflipping never moves a corner inward. */
  readonly outward?: Float32Array;
}

/** Keeps moved cloth from tearing, bunching or turning over, by evening out its displacement. */
export class StrainLimiter {
  private readonly rest: Float32Array;
  private readonly positions: Float32Array;
  private readonly triangles: Uint32Array;
  private readonly fans: Fans;
  private readonly freedom: Float32Array;
  private readonly allowances: Float32Array;
  private readonly outward: Float32Array | undefined;
  private readonly queued: Uint8Array;
  private queue: Int32Array;
  private spare: Int32Array;
  private size = 0;

  constructor({ rest, positions, triangles, fans, freedom, allowances, outward }: MovedCloth) {
    const vertexCount = rest.length / 3;
    this.rest = rest;
    this.positions = positions;
    this.triangles = triangles;
    this.fans = fans ?? fansOf(triangles, vertexCount);
    this.freedom = freedom ?? new Float32Array(vertexCount).fill(1);
    this.allowances = allowances ?? new Float32Array(vertexCount);
    this.outward = outward;
    this.queued = new Uint8Array(triangles.length / 3);
    this.queue = new Int32Array(triangles.length / 3);
    this.spare = new Int32Array(triangles.length / 3);
  }

  watchAll(): void {
    this.size = this.queue.length;
    this.queued.fill(1);
    for (let triangle = 0; triangle < this.size; triangle++) this.queue[triangle] = triangle;
  }

  /** Has the triangles round a vertex that moved checked by the next `relax`. */
  watch(vertex: number): void {
    const { starts, triangles } = this.fans;
    for (let i = starts[vertex]; i < starts[vertex + 1]; i++) {
      const triangle = triangles[i];
      if (this.queued[triangle]) continue;
      this.queued[triangle] = 1;
      this.queue[this.size++] = triangle;
    }
  }

  /** Mends flipped triangles, and edges that grew or shrank by more than `maxStretch`. */
  relax(maxStretch: number, sweeps: number): void {
    for (let sweep = 0; sweep < sweeps && this.size > 0; sweep++) {
      const { queue, size, triangles } = this;
      this.queue = this.spare;
      this.spare = queue;
      this.size = 0;
      for (let i = 0; i < size; i++) {
        const triangle = queue[i];
        this.queued[triangle] = 0;
        const a = triangles[3 * triangle];
        const b = triangles[3 * triangle + 1];
        const c = triangles[3 * triangle + 2];
        if (maxStretch < Infinity) {
          this.limitEdge(a, b, maxStretch);
          this.limitEdge(b, c, maxStretch);
          this.limitEdge(c, a, maxStretch);
        }
        const turned = this.turnOf(triangle);
        if (turned > 0) this.unflip(a, b, c, UNFLIP_STEP * turned, sweep < RAISING_SWEEPS);
      }
    }
  }

  private limitEdge(a: number, b: number, stretch: number): void {
    const maxStretch = stretch + Math.max(this.allowances[a], this.allowances[b]);
    const was = restEdge.between(this.rest, a, b).dot(restEdge);
    const now = edge.between(this.positions, a, b).dot(edge);
    const limit = maxStretch * maxStretch;
    if (now <= was * limit && now * limit >= was) return;
    const freedom = this.freedom[a] + this.freedom[b];
    if (freedom === 0 || Math.max(was, now) < SHORT_EDGE * SHORT_EDGE) return;
    const target = Math.sqrt(was) * (now > was ? maxStretch : 1 / maxStretch);
    const length = Math.sqrt(now);
    const share = Math.min(1, (target - length) / (Math.sqrt(was) - length));
    edge.step(edge, restEdge, -1).scale(share / freedom);
    edge.addTo(this.positions, a, this.freedom[a]);
    edge.addTo(this.positions, b, -this.freedom[b]);
    if (Math.abs(target - length) < SETTLED) return;
    this.watch(a);
    this.watch(b);
  }

  /** 0 for a triangle that faces much as it did, rising to 1 as it collapses or turns over. */
  private turnOf(triangle: number): number {
    const was = restEdge.face(this.rest, this.triangles, triangle).dot(restEdge);
    if (was < DEGENERATE * DEGENERATE) return 0;
    const now = edge.face(this.positions, this.triangles, triangle).dot(edge);
    const cosine = restEdge.dot(edge) / Math.sqrt(was * Math.max(now, was / 4));
    return ramp(cosine, MIN_TURN_COSINE, -MIN_TURN_COSINE);
  }

  private unflip(a: number, b: number, c: number, step: number, mayRaise: boolean): void {
    const { positions, rest, freedom } = this;
    if (freedom[a] + freedom[b] + freedom[c] === 0) return;
    mean.load(positions, a).addFrom(positions, b, 1).addFrom(positions, c, 1);
    mean
      .addFrom(rest, a, -1)
      .addFrom(rest, b, -1)
      .addFrom(rest, c, -1)
      .scale(1 / 3);
    if (mayRaise && this.outward) {
      const out = restEdge
        .load(this.outward, a)
        .addFrom(this.outward, b, 1)
        .addFrom(this.outward, c, 1)
        .normalize();
      const rise = (vertex: number): number =>
        out.dotAt(positions, vertex) - out.dotAt(rest, vertex);
      mean.step(mean, out, Math.max(rise(a), rise(b), rise(c)) - out.dot(mean));
    }
    for (let k = 0; k < 3; k++) {
      const vertex = k === 0 ? a : k === 1 ? b : c;
      edge.load(rest, vertex).addFrom(positions, vertex, -1).step(edge, mean, 1);
      edge.addTo(positions, vertex, step * freedom[vertex]);
      if (step > SETTLED_STEP) this.watch(vertex);
    }
  }
}
