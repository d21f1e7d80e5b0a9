import { boundsOf } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';
import { FINE_SPACING } from './register/body.js';
import type { Deformation } from './register/deformation.js';
import { rotate } from './rotation.js';
import { SplineGrid } from '../geometry/spline-grid.js';

/** Each level's grid is twice as wide as the last. The widest reaches across a whole body. */
const LEVELS = 6;
/** A weight; three each for the skin's position, displacement and rotation; its lift; its change. */
const CHANNELS = 12;
/** The channels that change sign in a mirror. */
const MIRRORED = [1, 4, 8, 9];
/** The weight at which a level alone decides, in its cells' areas. Flat skin gives about 0.55. */
const FULL_WEIGHT = 0.5;
/** A point stays put, or follows fully, when these shares of the skin near it have changed. */
const STILL = 0.1;
const MOVING = 0.7;

const point = new Vector();
const mirrored = new Vector();
const offset = new Vector();
const rotation = new Vector();
const sums = new Float64Array(CHANNELS);

/**
 * The skin's movement, extended smoothly to all the space round it. Near the skin a point follows
 * the patch under it; further out it follows an ever wider area, as loose cloth does.
 */
export class SpaceWarp {
  /** At the last point: 0 where the skin near it is unchanged, up to 1. */
  influence = 0.5;
  /** At the last point: the height that cloth gains by bridging a hollow, in metres. */
  lift = 0.5;
  private readonly levels: SplineGrid[];

  /** A `symmetric` warp holds the mean of the two sides, on the side of positive X. */
  constructor(
    { rest, positions, rotations, pinned }: Deformation,
    lifts: Float32Array,
    private readonly symmetric: boolean,
  ) {
    const bounds = boundsOf(rest.positions);
    if (symmetric) bounds[3] = Math.max(bounds[3], -bounds[0]);
    this.levels = Array.from({ length: LEVELS }, (_, level) => {
      const spacing = FINE_SPACING * 2 ** level;
      // Skin within three cells of the middle is felt on both sides.
      const leftmost = symmetric ? -3 * spacing : -Infinity;
      if (symmetric) bounds[0] = leftmost;
      const grid = new SplineGrid(bounds, spacing, CHANNELS);
      const { values } = grid;
      const perArea = 1 / (FULL_WEIGHT * spacing ** 2 * (symmetric ? 2 : 1));
      for (let node = 0; node < rest.areas.length; node++) {
        const weight = (values[0] = rest.areas[node] * perArea);
        for (let axis = 0, at = 3 * node; axis < 3; axis++, at++) {
          values[1 + axis] = weight * rest.positions[at];
          values[4 + axis] = weight * (positions[at] - rest.positions[at]);
          values[7 + axis] = weight * rotations[at];
        }
        values[10] = weight * lifts[node];
        values[11] = weight * (1 - pinned[node]);
        if (point.load(rest.positions, node).x > leftmost) grid.add(point);
        if (!symmetric || (point.x *= -1) <= leftmost) continue;
        for (const channel of MIRRORED) values[channel] *= -1;
        grid.add(point);
      }
      return grid;
    });
  }

  /** Writes how far `from` moves to `displacement`. */
  displacementAt(from: Vector, displacement: Vector): Vector {
    const side = this.symmetric && from.x < 0 ? -1 : 1;
    this.blend(mirrored.set(side * from.x, from.y, from.z), displacement).x *= side;
    return displacement;
  }

  /** Each level fills the share of the answer that the finer ones lacked the skin for. */
  private blend(from: Vector, displacement: Vector): Vector {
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
    const scale = remaining < 1 ? 1 / (1 - remaining) : 0;
    this.lift = scale * sums[10];
    const ramp = Math.min(1, Math.max(0, (scale * sums[11] - STILL) / (MOVING - STILL)));
    this.influence = ramp * ramp * (3 - 2 * ramp);
    offset.step(from, point.set(sums[1], sums[2], sums[3]), -scale);
    displacement.set(sums[4], sums[5], sums[6]).scale(scale).step(displacement, offset, -1);
    rotate(offset, rotation.set(sums[7], sums[8], sums[9]).scale(scale));
    return displacement.step(displacement, offset, 1).scale(this.influence);
  }
}
