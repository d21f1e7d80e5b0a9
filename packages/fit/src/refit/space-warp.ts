import { boundsOf } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';
import { FINE_SPACING } from './register/align-skin.js';
import type { Deformation } from './register/deformation.js';
import { rotate } from './rotation.js';
import { SplineGrid } from './spline-grid.js';

/** Each level's grid is twice as wide as the last. The widest reaches across a whole body. */
const LEVELS = 6;
/** A weight, then three each for the skin's position, displacement and rotation. */
const CHANNELS = 10;
/** The weight at which a level alone decides, in its cells' areas. Flat skin gives about 0.55. */
const FULL_WEIGHT = 0.5;

const point = new Vector();
const offset = new Vector();
const rotation = new Vector();
const sums = new Float64Array(CHANNELS);

/**
 * The skin's movement, extended smoothly to all the space round it. Near the skin a point follows
 * the patch under it; further out it follows an ever wider area, as loose cloth does.
 */
export class SpaceWarp {
  private readonly levels: SplineGrid[];

  constructor({ rest, positions, rotations }: Deformation) {
    const bounds = boundsOf(rest.positions);
    this.levels = Array.from({ length: LEVELS }, (_, level) => {
      const grid = new SplineGrid(bounds, FINE_SPACING * 2 ** level, CHANNELS);
      const { values } = grid;
      for (let node = 0; node < rest.areas.length; node++) {
        const weight = (values[0] = rest.areas[node] / (FULL_WEIGHT * grid.spacing ** 2));
        for (let axis = 0, at = 3 * node; axis < 3; axis++, at++) {
          values[1 + axis] = weight * rest.positions[at];
          values[4 + axis] = weight * (positions[at] - rest.positions[at]);
          values[7 + axis] = weight * rotations[at];
        }
        grid.add(point.load(rest.positions, node));
      }
      return grid;
    });
  }

  /** Writes how far `from` moves to `displacement`. */
  displacementAt(from: Vector, displacement: Vector): Vector {
    for (let channel = 0; channel < CHANNELS; channel++) sums[channel] = 0;
    let remaining = 1;
    for (let level = 0; level < LEVELS && remaining > 0; level++) {
      const grid = this.levels[level];
      const { values } = grid;
      if (!grid.read(from) || values[0] < 1e-9) continue;
      const lack = Math.max(0, 1 - values[0]) ** 2;
      const share = (remaining * (1 - lack)) / values[0];
      for (let channel = 0; channel < CHANNELS; channel++) sums[channel] += share * values[channel];
      remaining *= lack;
    }
    if (remaining === 1) return displacement.set(0, 0, 0);
    const scale = 1 / (1 - remaining);
    offset.step(from, point.set(sums[1], sums[2], sums[3]), -scale);
    displacement.set(sums[4], sums[5], sums[6]).scale(scale).step(displacement, offset, -1);
    rotate(offset, rotation.set(sums[7], sums[8], sums[9]).scale(scale));
    return displacement.step(displacement, offset, 1);
  }
}
