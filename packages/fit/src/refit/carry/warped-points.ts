import { Vector } from '../../geometry/vector.js';
import type { SpaceWarp } from '../space-warp.js';
import type { SplineGrid } from '../../geometry/spline-grid.js';

/** A correction fades out where the cloth round a point weighs less than this. */
const FADE = 0.002;

const point = new Vector();
const move = new Vector();

/** Points on their way from one body to the other. One with no influence is never touched. */
export class WarpedPoints {
  readonly positions: Float32Array;
  /** By point, as `SpaceWarp` gives them. */
  readonly influences: Float32Array;
  readonly lifts: Float32Array;

  constructor(
    warp: SpaceWarp,
    readonly rest: Float32Array,
  ) {
    this.positions = rest.slice();
    this.influences = new Float32Array(rest.length / 3);
    this.lifts = new Float32Array(rest.length / 3);
    for (let index = 0; index < this.lifts.length; index++) {
      warp.displacementAt(point.load(rest, index), move);
      if (warp.influence === 0) continue;
      move.addTo(this.positions, index, 1);
      this.influences[index] = warp.influence;
      this.lifts[index] = warp.lift;
    }
  }

  /** Moves the points by a grid of a weight and a weighted displacement. */
  correct(correction: SplineGrid): void {
    const { influences, rest, positions } = this;
    const { values } = correction;
    for (let index = 0; index < influences.length; index++) {
      if (influences[index] === 0 || !correction.read(point.load(rest, index))) continue;
      move.set(values[1], values[2], values[3]);
      move.addTo(positions, index, influences[index] / (values[0] + FADE));
    }
  }
}
