import type { Vector } from './vector.js';

/**
 * Smooths scattered values: each is spread over the 27 nearest nodes of a grid with quadratic
 * B-spline weights, and read back the same way. The grid is symmetric about the origin, so
 * mirrored values give a mirrored result.
 */
export class SplineGrid {
  /** What `add` spreads, and where `read` leaves its weighted sums. */
  readonly values: Float64Array;
  private readonly nodes: Float32Array;
  private readonly first = new Int32Array(3);
  private readonly sides = new Int32Array(3);
  private readonly weights = new Float64Array(9);

  /** `bounds` (least x, y, z, then most) must hold every point that is added. */
  constructor(
    bounds: ArrayLike<number>,
    readonly spacing: number,
    private readonly channels: number,
  ) {
    for (let axis = 0; axis < 3; axis++) {
      // Three nodes of margin let a value fade to nothing before the grid ends.
      this.first[axis] = Math.floor(bounds[axis] / spacing) - 3;
      this.sides[axis] = Math.ceil(bounds[axis + 3] / spacing) + 4 - this.first[axis];
    }
    this.nodes = new Float32Array(channels * this.sides[0] * this.sides[1] * this.sides[2]);
    this.values = new Float64Array(channels);
  }

  /** Sets the weights along each axis. Returns the first of the 27 nodes, or -1 off the grid. */
  private locate({ x, y, z }: Vector): number {
    const { weights, first, sides, spacing } = this;
    let node = 0;
    for (let axis = 2; axis >= 0; axis--) {
      const along = (axis === 0 ? x : axis === 1 ? y : z) / spacing - first[axis] - 0.5;
      if (!(along >= 0 && along < sides[axis] - 2)) return -1;
      const cell = along | 0;
      const t = along - cell;
      weights[3 * axis] = 0.5 * (1 - t) * (1 - t);
      weights[3 * axis + 1] = 0.5 + t * (1 - t);
      weights[3 * axis + 2] = 0.5 * t * t;
      node = node * sides[axis] + cell;
    }
    return node;
  }

  add(point: Vector): void {
    const { weights, sides, nodes, values, channels } = this;
    const corner = this.locate(point);
    for (let k = 0; k < 3; k++) {
      for (let j = 0; j < 3; j++) {
        const row = weights[6 + k] * weights[3 + j];
        const a = row * weights[0];
        const b = row * weights[1];
        const c = row * weights[2];
        let at = channels * (corner + sides[0] * (j + sides[1] * k));
        for (let channel = 0; channel < channels; channel++, at++) {
          const value = values[channel];
          nodes[at] += a * value;
          nodes[at + channels] += b * value;
          nodes[at + 2 * channels] += c * value;
        }
      }
    }
  }

  /** Returns false off the grid. */
  read(point: Vector): boolean {
    const { weights, sides, nodes, values, channels } = this;
    const corner = this.locate(point);
    if (corner < 0) return false;
    const row = channels * sides[0];
    const plane = row * sides[1];
    const next = 2 * channels;
    const a = weights[0];
    const b = weights[1];
    const c = weights[2];
    for (let channel = 0; channel < channels; channel++) {
      let sum = 0;
      for (let k = 0, at = channels * corner + channel; k < 3; k++, at += plane) {
        const second = at + row;
        const third = second + row;
        sum +=
          weights[6 + k] *
          (weights[3] * (a * nodes[at] + b * nodes[at + channels] + c * nodes[at + next]) +
            weights[4] *
              (a * nodes[second] + b * nodes[second + channels] + c * nodes[second + next]) +
            weights[5] *
              (a * nodes[third] + b * nodes[third + channels] + c * nodes[third + next]));
      }
      values[channel] = sum;
    }
    return true;
  }
}
