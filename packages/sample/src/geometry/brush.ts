import type { Vec3 } from './vector.js';
import { between, placeAlong, saturate } from './vector.js';

/** A soft swelling or, with a negative height, a hollow: at a point, or along a line to `to`. */
export interface Brush {
  readonly at: Vec3;
  readonly to?: Vec3;
  /** Along each axis, where the height has fallen to 0.37. */
  readonly size: Vec3;
  readonly height: number;
}

const REACH = 2.6;

/** The summed height of the brushes at a point. */
export function relief(brushes: readonly Brush[], point: Vec3): number {
  let sum = 0;
  for (const { at, to, size, height } of brushes) {
    const margin = REACH * size[2] + (to ? Math.abs(to[2] - at[2]) : 0);
    if (Math.abs(point[2] - at[2]) > margin) continue;
    if (point[0] - Math.max(at[0], to?.[0] ?? 0) > REACH * size[0]) continue;
    const nearest = to ? between(at, to, saturate(placeAlong(at, to, point))) : at;
    const x = (point[0] - nearest[0]) / size[0];
    const y = (point[1] - nearest[1]) / size[1];
    const z = (point[2] - nearest[2]) / size[2];
    const squared = x * x + y * y + z * z;
    if (squared < REACH * REACH) sum += height * Math.exp(-squared);
  }
  return sum;
}
