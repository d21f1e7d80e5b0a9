import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, hem, lining, patch } from '../geometry/cut.js';
import { curve, steps } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, lift } from '../geometry/surface.js';
import { bell, mix, ramp } from '../geometry/vector.js';
import { landmark } from '../mannequin/joints.js';
import { blank, ridges } from './blank.js';
import { onSole, pastMidline, SOLES } from './sole.js';

export const bootTop = (gender: Gender): number => landmark(gender, 'Leg')[2] - 0.095;

/** Bars across the instep or shin, at even steps of `along`. */
function laces(
  gender: Gender,
  front: Surface,
  along: Field,
  from: number,
  to: number,
  count: number,
): Surface {
  const midline = pastMidline(gender);
  const strip = cut(front, ...band(midline, -0.013, 0.013));
  const bars = steps(count).flatMap((t) =>
    [-1, 1].map((slant) => {
      const line: Field = (at) => along(at) - mix(from, to, t) + slant * 0.42 * midline(at);
      return lift(cut(strip, ...band(line, -0.0014, 0.0014)), 0.0025 + slant * 0.0003);
    }),
  );
  return join(...bars);
}

/** The two stays that the laces draw together. */
function stays(gender: Gender, front: Surface): Surface[] {
  const midline = pastMidline(gender);
  return [
    patch(front, 0.0012, ...band(midline, 0.008, 0.021)),
    patch(front, 0.0012, ...band(midline, -0.021, -0.008)),
  ];
}

const toeCap =
  (gender: Gender): Field =>
  (at) =>
    at[1] - landmark(gender, 'ToeBase')[1] - 0.022;

/** Knee-high laced boots: leather, trim, sole and metal. */
export function boots(gender: Gender): Surface[] {
  const top = bootTop(gender);
  const ankle = landmark(gender, 'Foot');
  const ease = curve(
    [0.02, 0.006],
    [ankle[2], 0.0095],
    [0.24, 0.0125],
    [top - 0.1, 0.0095],
    [top - 0.04, 0.014],
    [top, 0.0215],
  );
  const last = blank(gender, {
    regions: ['calves', 'ankles', 'feet'],
    rightOnly: true,
    floor: 0.004,
    tension: 4,
    ease: (at) => ease(at[2]),
    folds: ([x, y, z]) =>
      0.0025 * bell(z - ankle[2] - 0.05, 0.04) * ridges(z / 0.05 + x * 9 + y * 6),
  });
  const { upper, sole } = onSole(gender, last, SOLES[gender]);
  const belowTop: Field = ([, y, z]) => top + 0.12 * (y + 0.07) - z;
  const boot = cut(upper, belowTop);
  const front = cut(
    boot,
    ([, y, z]) => y - ankle[1] - 0.1 * (z - ankle[2]),
    (at) => belowTop(at) - 0.06,
    (at) => -0.022 - toeCap(gender)(at),
  );
  const upTheShin: Field = ([, y, z]) =>
    z - 0.8 * Math.max(0, y - ankle[1] - 0.045) * ramp(0.2, 0.12, z);
  const strap = cut(boot, ...band(belowTop, 0.012, 0.06));
  const midline = pastMidline(gender);
  return [
    join(
      hem(boot, 0.004),
      lining(boot, 0.004, (at) => 0.02 - belowTop(at)),
    ),
    join(
      patch(boot, 0.0016, (at) => 0.06 - belowTop(at)),
      patch(strap, 0.004, ...band(belowTop, 0.024, 0.042)),
      patch(boot, 0.0012, toeCap(gender)),
      patch(
        boot,
        0.0012,
        ([, y, z]) => 0.062 - Math.hypot(y - ankle[1] + 0.062, z - SOLES[gender].welt(-0.14)),
      ),
      ...stays(gender, front),
    ),
    join(sole, laces(gender, front, upTheShin, ankle[2] - 0.055, top - 0.07, 15)),
    patch(
      strap,
      0.0058,
      midline,
      ...band(belowTop, 0.021, 0.045),
      ...band((at) => at[1], -0.082, -0.064),
    ),
  ].map(bothSides);
}

/** Trainers, on a wedge for the feminine foot: upper, panels, and sole with laces. */
export function shoes(gender: Gender): Surface[] {
  const ankle = landmark(gender, 'Foot');
  const last = blank(gender, {
    regions: ['ankles', 'feet'],
    rightOnly: true,
    floor: 0.0025,
    tension: 4,
    ease: () => 0.0062,
  });
  const { upper, sole } = onSole(gender, last, { welt: SOLES[gender].welt });
  const belowTop: Field = ([, y, z]) =>
    ankle[2] + 0.016 + 0.1 * (y - ankle[1]) - 0.008 * bell(y - ankle[1], 0.02) - z;
  const shoe = cut(upper, belowTop);
  const front = cut(
    shoe,
    (at) => at[1] - ankle[1],
    (at) => -0.016 - toeCap(gender)(at),
  );
  const forward: Field = (at) => at[1] - ankle[1] - 0.7 * (at[2] - ankle[2]);
  const flank: Field = (at) => Math.abs(pastMidline(gender)(at)) - 0.022;
  return [
    join(
      hem(shoe, 0.004),
      lining(shoe, 0.004, (at) => 0.008 - belowTop(at)),
    ),
    join(
      patch(shoe, 0.0022, (at) => 0.009 - belowTop(at)),
      patch(shoe, 0.0012, toeCap(gender)),
      patch(shoe, 0.0012, (at) => ankle[1] - 0.028 - at[1] - 0.4 * (at[2] - ankle[2] + 0.03)),
      patch(
        shoe,
        0.0012,
        flank,
        ...band((at) => at[1] - ankle[1] - 0.5 * (at[2] - ankle[2]), 0.068, 0.086),
      ),
      ...stays(gender, front),
    ),
    join(sole, laces(gender, front, forward, 0.06, 0.135, 5)),
  ].map(bothSides);
}
