import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { cut } from '../geometry/cut.js';
import { curve, loft } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { openLoops } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { mix, move, normalize, ramp } from '../geometry/vector.js';
import { landmark } from '../mannequin/joints.js';

export interface Sole {
  /** The height of its top along the foot. */
  readonly welt: (y: number) => number;
  /** Where the heel block ends. Without one, the sole is a wedge. */
  readonly heelBreast?: number;
}

/** The feminine foot stands on a heel. */
export const SOLES: Readonly<Record<Gender, Sole>> = {
  female: {
    welt: curve(
      [-0.15, 0.074],
      [-0.105, 0.07],
      [-0.045, 0.054],
      [0, 0.028],
      [0.035, 0.02],
      [0.11, 0.02],
    ),
    heelBreast: -0.082,
  },
  male: {
    welt: curve([-0.18, 0.026], [-0.05, 0.022], [0.03, 0.016], [0.13, 0.016]),
    heelBreast: -0.09,
  },
};

/** How far a point lies outside the line from heel to toe. */
export function pastMidline(gender: Gender): Field {
  const [ankle, toes] = [landmark(gender, 'Foot'), landmark(gender, 'ToeBase')];
  return ([x, y, z]) =>
    x -
    mix(ankle[0], toes[0], Math.max(0, (y - ankle[1]) / (toes[1] - ankle[1]))) +
    0.088 * Math.max(0, z - ankle[2]);
}

/** The right upper down to the welt, and a sole built on that line. */
export function onSole(
  gender: Gender,
  last: Surface,
  { welt, heelBreast }: Sole,
): { upper: Surface; sole: Surface } {
  const upper = cut(last, ([, y, z]) => z - welt(y));
  const outline = openLoops(upper.faces)
    .map((loop) => loop.map((index) => upper.vertices[index]))
    .reduce((lowest, loop) => (loop[0].at[2] < lowest[0].at[2] ? loop : lowest));
  const midline = pastMidline(gender);
  const ground = (y: number): number =>
    heelBreast === undefined
      ? 0
      : Math.max(0, welt(y) - 0.027) * ramp(heelBreast - 0.002, heelBreast + 0.002, y);
  const ring = (out: number, down: number, lift: number): Vec3[] =>
    outline.map(({ at, normal }) => {
      const taper = 0.07 * down * (at[2] - ground(at[1]) - 0.02);
      const [x, y, z] = move(at, normalize([normal[0], normal[1], 0]), out - Math.max(0, taper));
      return [x, y, mix(z, ground(at[1]), down) + lift];
    });
  const tread = ring(0.002, 1, 0);
  const rows = [
    ring(-0.002, 0, 0.003),
    ring(0.003, 0, 0.003),
    ring(0.0042, 0, 0.001),
    ring(0.0042, 1, 0.002),
    tread,
    tread.map((at): Vec3 => [at[0] - midline([at[0], at[1], 0]) * 0.999, at[1], at[2]]),
  ];
  return {
    upper,
    sole: loft(
      rows.map((row) => row.toReversed()),
      { closed: true },
    ),
  };
}
