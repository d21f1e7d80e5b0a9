import { Vector } from '../geometry/vector.js';
import { StrainLimiter } from '../geometry/strain.js';
import type { Cloth } from './cloth.js';
import { Demands } from './demands.js';
import { meetDemands, type SwellShape } from './swells.js';

/** A vertex that moved less than this in a round, in metres, changes nothing round it. */
const STILL = 5e-5;
/** Turned triangles are mended until none is left, or for this long. */
const UNTURN_SWEEPS = 200;
const RELAX_SWEEPS = 6;

const move = new Vector();

interface Manner {
  /** A turned triangle is never mended by sinking it. */
  readonly outward?: boolean;
  /** The skin need not be found exactly, as a later stage will move the cloth again. */
  readonly rough?: boolean;
}

/** One stage of work on a cloth: rounds of collecting demands and meeting them. */
export class Alteration {
  readonly demands: Demands;
  /** The vertices that the last round moved; at first, all. */
  readonly moved: Uint8Array;
  private readonly guard: StrainLimiter;
  private readonly before: Float32Array;

  constructor(
    readonly cloth: Cloth,
    private readonly manner: Manner = {},
  ) {
    const { cut, vertexCount, fans } = cloth.pattern;
    const { positions, allowances } = cloth;
    this.demands = new Demands(cloth);
    this.moved = new Uint8Array(vertexCount).fill(1);
    this.guard = new StrainLimiter({
      rest: cut,
      positions,
      triangles: cloth.bvh.triangles,
      fans,
      allowances,
      outward: manner.outward ? cloth.outs : undefined,
    });
    this.before = positions.slice();
  }

  /** Meets the demands collected so far, and then takes back any stretch over `maxStretch`. */
  apply(shape: SwellShape, maxStretch: number): void {
    meetDemands(this.demands, shape);
    this.demands.count = 0;
    this.findMoved();
    for (let vertex = 0; vertex < this.moved.length; vertex++) {
      if (this.moved[vertex]) this.guard.watch(vertex);
    }
    this.guard.relax(maxStretch, RELAX_SWEEPS);
    this.settle();
  }

  /** Mends every turned triangle. Returns whether that moved anything. */
  unturn(): boolean {
    this.guard.watchAll();
    this.guard.relax(Infinity, UNTURN_SWEEPS);
    return this.settle();
  }

  private settle(): boolean {
    const { cloth } = this;
    if (!this.findMoved()) return false;
    this.before.set(cloth.positions);
    cloth.bvh.refit();
    cloth.locateVertices(this.moved, this.manner.rough);
    return true;
  }

  private findMoved(): boolean {
    const { moved, before } = this;
    const { positions } = this.cloth;
    let any = 0;
    for (let vertex = 0; vertex < moved.length; vertex++) {
      move.load(positions, vertex).addFrom(before, vertex, -1);
      any |= moved[vertex] = move.dot(move) > STILL * STILL ? 1 : 0;
    }
    return any !== 0;
  }
}
