import type { Gender } from '../catalogue-types.js';
import type { Cage, Chart, Knuckle, Ring } from '../geometry/cage.js';
import { swell } from '../geometry/cage.js';
import type { Vec3 } from '../geometry/vector.js';
import {
  between,
  cross,
  degrees,
  move,
  normalize,
  ramp,
  scale,
  squareTo,
  subtract,
} from '../geometry/vector.js';
import { digits, handFrame, landmark } from './joints.js';
import type { ArmSlice } from './proportions.js';
import { PROPORTIONS } from './proportions.js';

const ARM_CHART: Chart = { origin: [0.01, 0.5], width: 0.17, seam: 6 };
export const DIGIT_CHART: Chart = { origin: [0.2, 0.5], width: 0.035 };

/** From the thumb to the little finger. */
const DIGIT_RADII = [0.0098, 0.0078, 0.0077, 0.0072, 0.0064];

export const digitRadius = (gender: Gender, digit: number): number =>
  DIGIT_RADII[digit] * PROPORTIONS[gender].build;

/** Grows the right arm and hand from the armhole. Column 1 runs down to the back of the hand. */
export function growArm(cage: Cage, armhole: readonly number[], gender: Gender): void {
  const { arm, build } = PROPORTIONS[gender];
  const rings = arm.map((slice, row): Ring => ({
    points: armSlice(gender, slice),
    region: row === 0 ? 'collarbone' : 'arm',
  }));
  const [heel, palm, knuckles] = cage
    .grow(armhole, [...rings, ...palmRings(gender)], ARM_CHART)
    .slice(-3);
  const [thumb, ...fingers] = digits(gender);

  fingers.forEach(({ points: [, root, middle, last, tip] }, finger) => {
    const radius = digitRadius(gender, finger + 1);
    const path: Knuckle[] = [
      { at: between(root, middle, 0.55), radius },
      { at: middle, radius: radius * 0.99 },
      { at: last, radius: radius * 0.84 },
      { at: between(last, tip, 0.72), radius: radius * 0.8 },
      { at: between(last, tip, 1.04), radius: radius * 0.55 },
    ];
    const opening = [9 + finger, finger, 7 - finger, 8 - finger].map(
      (column) => knuckles[column % 10],
    );
    cage.growDigit(opening, path, 'hand', DIGIT_CHART);
  });

  const [, root, last, tip] = thumb.points;
  const path: Knuckle[] = [
    { at: between(root, last, 0.15), radius: 0.0125 * build },
    { at: last, radius: digitRadius(gender, 0) },
    { at: between(last, tip, 0.68), radius: 0.009 * build },
    { at: between(last, tip, 1.04), radius: 0.0058 * build },
  ];
  cage.growDigit([heel[9], palm[9], palm[8], heel[8]], path, 'hand', DIGIT_CHART);
}

function armSlice(gender: Gender, [along, top, under, front, back, skew]: ArmSlice): Vec3[] {
  const shoulder = landmark(gender, 'Arm');
  const elbow = landmark(gender, 'ForeArm');
  const hand = handFrame(gender);
  const centre =
    along < 1 ? between(shoulder, elbow, along) : between(elbow, hand.wrist, along - 1);
  const bent = ramp(0.75, 1.25, along);
  const heading = normalize(between(normalize(subtract(elbow, shoulder)), hand.along, bent));
  const up = squareTo(between([0.7, 0.1, 0.7], scale(hand.palmward, -1), bent), heading);
  const backward = cross(heading, up);
  // Slices near the shoulder lean towards the upright armhole.
  const lean = 0.036 * ramp(0.7, 0.05, along);
  return Array.from({ length: 10 }, (_, column) => {
    const angle = degrees((column - 1) * 36);
    const [upness, backness] = [Math.cos(angle), Math.sin(angle)];
    const level = move(
      move(centre, heading, -lean * upness),
      up,
      upness * (upness > 0 ? top : under) * swell(10),
    );
    return move(
      level,
      backward,
      backness * ((backness > 0 ? back : front) + skew * upness) * swell(10),
    );
  });
}

/** A row across the palm, from the thumb's side: along, thumbward, and the depth of back and palm. */
type PalmRow = readonly (readonly [along: number, thumbward: number, back: number, palm: number])[];

const PALM: readonly PalmRow[] = [
  [
    [0.018, 0.029, -0.006, 0.023],
    [0.02, 0.012, -0.016, 0.024],
    [0.02, -0.003, -0.016, 0.019],
    [0.018, -0.017, -0.01, 0.025],
    [0.016, -0.029, 0.001, 0.019],
  ],
  [
    [0.057, 0.029, -0.01, 0.013],
    [0.055, 0.01, -0.018, 0.01],
    [0.052, -0.009, -0.015, 0.012],
    [0.047, -0.026, -0.006, 0.023],
    [0.042, -0.039, 0.006, 0.024],
  ],
  [
    [0.088, 0.028, -0.011, 0.008],
    [0.09, 0.006, -0.012, 0.009],
    [0.085, -0.014, -0.008, 0.016],
    [0.077, -0.031, 0.001, 0.024],
    [0.068, -0.045, 0.012, 0.029],
  ],
];

function palmRings(gender: Gender): Ring[] {
  const { place } = handFrame(gender);
  const thicker = (PROPORTIONS[gender].build - 1) * 0.012;
  return PALM.map((row, index) => {
    const back = row.map(([along, across, depth]) => place(along, across, depth - thicker));
    const palm = row.map(([along, across, , depth]) => place(along, across, depth + thicker));
    const points = [...back.slice(1), ...palm.toReversed(), back[0]];
    return { points, region: 'hand', open: index === 1 ? [8] : [] };
  });
}
