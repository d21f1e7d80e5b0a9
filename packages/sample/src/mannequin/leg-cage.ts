import type { Gender } from '../catalogue-types.js';
import type { Cage, Chart, Ring } from '../geometry/cage.js';
import { swell } from '../geometry/cage.js';
import type { Vec3 } from '../geometry/vector.js';
import { between, degrees, mix, move, normalize, saturate } from '../geometry/vector.js';
import { DIGIT_CHART } from './arm-cage.js';
import type { LegSlice } from './proportions.js';
import { PROPORTIONS } from './proportions.js';

/** Bare feet on the floor or as footwear holds them, or the lasts that shoes for each are made on. */
export type Feet = 'flat' | 'shod' | 'flatLast' | 'last';

export const isLast = (feet: Feet): boolean => feet === 'last' || feet === 'flatLast';

/** From the inseam round the front, and from the groin down. */
export const LEG_CHART: Chart = { origin: [0.32, 0.01], width: 0.28, seam: 10 };

/** The region of the faces above each slice. */
const LEG_REGIONS = [
  'lowerAbdomen',
  ...Array<string>(4).fill('thighs'),
  ...Array<string>(4).fill('calves'),
  ...Array<string>(2).fill('ankles'),
  ...Array<string>(7).fill('feet'),
];

/** The toes' borders across the foot, from the big toe's side, and how far forward each lies. */
const TOE_BORDERS = [-1, -0.4, -0.02, 0.33, 0.66, 1];
const TOE_SETBACKS = [0, 0.004, 0.002, -0.003, -0.009, -0.018];
const TOE_LENGTHS = [0.038, 0.036, 0.033, 0.03, 0.026];

/** Grows the right leg and foot from the groin. Column 1 is the front and 10 the inseam. */
export function growLeg(cage: Cage, groin: readonly number[], gender: Gender, feet: Feet): void {
  const { leg, flatFoot, shodFoot, build } = PROPORTIONS[gender];
  const foot = feet === 'flat' || feet === 'flatLast' ? flatFoot : shodFoot;
  const toeRoot = foot.at(-1)!;
  const heading = normalize([(toeRoot[0] - foot[2][0]) / 0.12, 1, 0]);
  const slices = [
    ...leg.map((slice) => legSlice(slice, 0)),
    ...foot.slice(0, -1).map((slice, row) => legSlice(slice, saturate(row / 3))),
    toeSlice(toeRoot, 1),
  ];
  if (isLast(feet)) {
    const [x, halfWidth, y, top, , sole] = toeRoot;
    for (const [reach, width, height] of [
      [0.03, 0.92, 0.92],
      [0.056, 0.52, 0.62],
    ]) {
      const centre = x + heading[0] * reach - (1 - width) * 0.018;
      const ahead = y + reach * build;
      slices.push(
        toeSlice([centre, halfWidth * width, ahead, mix(sole, top, height), ahead, sole], width),
      );
    }
  }
  const rings = slices.map((points, row): Ring => ({ points, region: LEG_REGIONS[row] }));
  const end = cage.grow(groin, rings, LEG_CHART).at(-1)!;

  TOE_LENGTHS.forEach((length, toe) => {
    const opening = [11 + toe, toe, 9 - toe, 10 - toe].map((column) => end[column % 12]);
    if (isLast(feet)) return cage.close(opening, 'feet', DIGIT_CHART.origin);
    const [x, y] = between(cage.points[opening[0]], cage.points[opening[1]], 0.5);
    const radius = (TOE_BORDERS[toe + 1] - TOE_BORDERS[toe]) * toeRoot[1] * 0.51;
    const knuckle = (along: number, girth: number, arch: number) => ({
      at: move(
        [x - along * toe * 0.0008, y, toeRoot[5] - 0.002 + radius * 0.92 + arch],
        heading,
        along * length * build,
      ),
      radius: radius * girth,
    });
    const arch = toe === 0 ? 0.001 : 0.005;
    const path = [
      knuckle(0.35, 0.98, arch),
      knuckle(0.75, 1.02, arch / 4),
      knuckle(1.04, 0.72, -0.001),
    ];
    cage.growDigit(opening, path, 'feet', DIGIT_CHART);
  });
}

/** As `footness` rises the slice turns by half a column, to meet the toes, and its sole flattens. */
function legSlice(
  [x, halfWidth, yFront, zFront, yBack, zBack, skew = 0, taper = 0]: LegSlice,
  footness: number,
): Vec3[] {
  return Array.from({ length: 12 }, (_, column) => {
    const angle = degrees(column * 30 - 30 - 15 * footness);
    const [forward, outward] = [Math.cos(angle), Math.sin(angle)];
    const corner = 1 - footness * (forward < 0 ? 0.45 : 0.1);
    const squared = (value: number): number =>
      Math.sign(value) * Math.abs(value) ** corner * swell(12);
    const t = (1 + squared(forward)) / 2;
    const across = (halfWidth + taper * forward) * squared(outward) + skew * forward;
    return [x + across, mix(yBack, yFront, t), mix(zBack, zFront, t)];
  });
}

function toeSlice([x, halfWidth, yTop, top, ySole, sole]: LegSlice, slant: number): Vec3[] {
  const row = (y: number, height: (across: number) => number): Vec3[] =>
    TOE_BORDERS.map((across, border) => [
      x + across * halfWidth * 1.04,
      y + TOE_SETBACKS[border] * slant,
      height(across),
    ]);
  const upper = row(yTop, (across) => mix(top, sole, 0.12 * (across + 0.6) ** 2 - 0.05));
  const lower = row(ySole, () => sole - 0.001);
  return [...upper.slice(1), ...lower.toReversed(), upper[0]];
}
