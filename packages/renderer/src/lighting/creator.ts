import type { Gender } from '@v/body-plan';
import { MathUtils, Vector3 } from 'three';
import { decodeHex, scaleRgb } from '../surface/color.js';
import type { LightRig, Point, RigLight } from './light-rig.js';

interface Spot {
  /** With Y up and V facing −Z. */
  readonly at: Point;
  readonly axis: Point;
  /** For the feminine and the masculine V. */
  readonly lumens: readonly [number, number];
  readonly hex: number;
  /** Full outer and inner angles, in degrees. */
  readonly angles: readonly [number, number];
  /** Negative for inverse-square falloff. */
  readonly range: number;
  readonly gain?: number;
  readonly softness?: number;
  readonly shadow?: true;
}

const [WHITE, ICE, CYAN, FROST, MAGENTA] = [0xffffff, 0xa5e4ff, 0xbffeff, 0xe5f7ff, 0xff1980];
const FILL_GAIN = 0.35;

// prettier-ignore
const SPOTS: readonly Spot[] = [
  { at: [-0.3, 1, -0.79], axis: [0.36, 0.71, 0.61], lumens: [40, 35], hex: WHITE, angles: [45, 15], range: 5, gain: 1.25 },
  { at: [-0.78, 1.75, -3.61], axis: [0.16, 0, 0.99], lumens: [40, 25], hex: WHITE, angles: [30, 1], range: 5, softness: 5 },
  { at: [-1.58, 4, -2.25], axis: [0.35, -0.73, 0.59], lumens: [250, 200], hex: WHITE, angles: [50, 25], range: -7.5, softness: 5 },
  { at: [-0.41, 0.95, -1.72], axis: [0.15, -0.05, 0.99], lumens: [65, 40], hex: WHITE, angles: [60, 30], range: 5, shadow: true },
  { at: [-0.41, 0.65, -1.72], axis: [0.12, -0.31, 0.95], lumens: [35, 0], hex: WHITE, angles: [30, 15], range: 5 },
  { at: [0.55, 0, -0.94], axis: [-0.2, 0.93, 0.32], lumens: [100, 75], hex: ICE, angles: [50, 1], range: 5, gain: FILL_GAIN },
  { at: [2.25, 0, -1.58], axis: [-0.84, 0.16, 0.52], lumens: [10, 10], hex: ICE, angles: [40, 1], range: 7.5, gain: FILL_GAIN },
  { at: [2.25, 3, -1.58], axis: [-0.59, -0.73, 0.35], lumens: [10, 10], hex: ICE, angles: [90, 30], range: 7.5, gain: FILL_GAIN },
  { at: [0.99, 0.93, -0.33], axis: [-0.82, 0.26, 0.52], lumens: [2.5, 2.5], hex: ICE, angles: [45, 30], range: 3, gain: FILL_GAIN },
  { at: [-2.05, 2, -1.01], axis: [0.86, -0.25, 0.45], lumens: [50, 50], hex: WHITE, angles: [15, 10], range: 5 },
  { at: [-1.79, 0, -1.19], axis: [0.85, 0.29, 0.44], lumens: [75, 35], hex: WHITE, angles: [55, 1], range: 5 },
  { at: [-2.25, 1.5, 1.58], axis: [0.79, -0.16, -0.6], lumens: [600, 600], hex: CYAN, angles: [75, 1], range: -5, shadow: true },
  { at: [-0.12, 3, 0.7], axis: [0.09, -0.87, -0.49], lumens: [600, 600], hex: FROST, angles: [25, 1], range: 1.65, shadow: true },
  { at: [0.66, 0.5, 1.98], axis: [-0.52, 0.68, -0.52], lumens: [450, 250], hex: MAGENTA, angles: [90, 1], range: -5, shadow: true },
  { at: [0.94, 0.78, 1.78], axis: [-0.67, 0.02, -0.74], lumens: [450, 250], hex: MAGENTA, angles: [60, 1], range: -2.25 },
];

/** The game sets its exposure by itself. This keeps pale skin short of white. */
const EXPOSURE = 0.5;
const RIG_TURN = MathUtils.degToRad(10);
const UP = new Vector3(0, 0, 1);

const toGame = ([x, y, z]: Point): Vector3 => new Vector3(x, -z, y).applyAxisAngle(UP, RIG_TURN);

/** The spot lights of the character creator's black box. They stay put as the camera turns. */
export function creatorRig(gender: Gender): LightRig {
  const lights = SPOTS.map((spot): RigLight => {
    const lumens = spot.lumens[gender === 'male' ? 1 : 0] * (spot.gain ?? 1);
    const [outer, inner] = spot.angles.map((full) => MathUtils.degToRad(full / 2));
    return {
      place: toGame(spot.at).toArray(),
      color: scaleRgb(decodeHex(spot.hex), lumens / (4 * Math.PI)),
      range: Math.abs(spot.range),
      falloff: spot.range > 0 ? 'linear' : 'inverse-square',
      cone: {
        axis: toGame(spot.axis).normalize().toArray(),
        inner,
        outer,
        softness: spot.softness ?? 2,
      },
      size: 0.01,
      penumbra: spot.shadow && 0.01,
    };
  });
  return {
    lights,
    sky: [0, 0, 0],
    ground: [0, 0, 0],
    softboxes: 0,
    exposure: EXPOSURE,
    creatorGrade: true,
  };
}
