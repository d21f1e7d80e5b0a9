import type { Gender } from '../catalogue-types.js';
import { curve } from '../geometry/loft.js';
import { bell, mix, ramp } from '../geometry/vector.js';

// The face as seen from the front: x runs from the nose to V's right, and z up from eye level.

export const EYE_X = 0.031;
const EYE_HALF_WIDTH = 0.0142;

export const FACES = {
  female: {
    lid: 0.0052,
    mouthZ: -0.068,
    mouthWidth: 0.0235,
    lips: 1,
    nose: 1,
    noseLength: 0.95,
    brow: 0.0012,
  },
  male: {
    lid: 0.0044,
    mouthZ: -0.071,
    mouthWidth: 0.026,
    lips: 0.8,
    nose: 1.2,
    noseLength: 1,
    brow: 0.003,
  },
} as const;

/** The heights of the lower and upper lid's edge. Beyond the corners they cross. */
export function lids(gender: Gender, x: number): [lower: number, upper: number] {
  const across = (x - EYE_X) / EYE_HALF_WIDTH;
  const arc = 1 - across * across;
  const slant = 0.0013 * across - 0.0008;
  return [
    slant - 0.0038 * arc * (1 + 0.2 * Math.tanh(across)),
    slant + FACES[gender].lid * 1.08 * arc * (1 - 0.25 * Math.tanh(across)),
  ];
}

/** How far forward the lids lie; the eyeball is just behind. */
export function lidY(x: number, z: number): number {
  const across = x - EYE_X;
  return 0.0595 - 0.2 * across - (across * across) / 0.05 - (z - 0.001) ** 2 / 0.046;
}

/** The heights of the lower lip's edge, the line between the lips, and the upper lip's edge. */
export function lipLines(
  gender: Gender,
  x: number,
): [lower: number, parting: number, upper: number] {
  const { mouthZ, mouthWidth, lips } = FACES[gender];
  const across = x / mouthWidth;
  const parting = mouthZ + 0.0007 * bell(across - 0.3, 0.22) + 0.0011 * across ** 4 - 0.0003;
  const bow = 0.0078 * (1 - across ** 1.7) - 0.0019 * bell(across, 0.15);
  return [parting - 0.0102 * lips * (1 - across ** 2.1), parting, parting + bow * lips];
}

const NOSE_HEIGHT = curve(
  [-0.056, 0],
  [-0.051, 0.0015],
  [-0.046, 0.011],
  [-0.04, 0.0195],
  [-0.034, 0.0205],
  [-0.018, 0.0125],
  [0, 0.004],
  [0.014, 0.0005],
  [0.03, 0],
);
const NOSE_WIDTH = curve(
  [-0.052, 0.007],
  [-0.038, 0.0102],
  [-0.02, 0.0092],
  [0, 0.0082],
  [0.02, 0.013],
);

/** Carries a point of the blank face forward to the features' surface; returns its new y. */
export function faceY(gender: Gender, x: number, y: number, z: number): number {
  const { mouthZ, mouthWidth, lips, nose, noseLength, brow } = FACES[gender];
  const noseZ = z / noseLength;
  const ridge = NOSE_HEIGHT(noseZ) * Math.exp(-((x / NOSE_WIDTH(noseZ) / Math.sqrt(nose)) ** 2.3));
  const wing =
    0.0095 *
    Math.exp(-((((x - 0.0105 * nose) / 0.0062) ** 2 + ((noseZ + 0.0425) / 0.0068) ** 2) ** 1.4));
  let relief = Math.cbrt(ridge ** 3 + wing ** 3) * Math.sqrt(nose);

  const [lower, parting, upper] = lipLines(gender, Math.min(x, mouthWidth));
  const fullness = ramp(mouthWidth * 1.15, mouthWidth * 0.1, x) * Math.sqrt(lips);
  const upperPeak = mix(parting, upper, 0.7);
  const lowerPeak = mix(parting, lower, 0.5);
  relief += 0.0046 * fullness * bell(z - upperPeak, z > upperPeak ? 0.0075 : 0.0042);
  relief += 0.0052 * fullness * bell(z - lowerPeak, 0.0052);
  relief -= 0.0016 * bell(z - parting, 0.0024) * ramp(mouthWidth * 1.25, mouthWidth * 0.9, x);
  relief -= 0.0016 * bell(x - mouthWidth, 0.005) * bell(z - parting, 0.006);
  relief -= 0.0009 * bell(x, 0.0035) * bell(z - mouthZ - 0.011, 0.005);
  relief -= 0.0016 * bell(x, 0.018) * bell(z - mouthZ + 0.018, 0.006);
  relief += 0.0036 * bell(x, 0.017) * bell(z - mouthZ + 0.034, 0.011);
  relief += 0.0034 * bell(x - 0.041, 0.019) * bell(z + 0.029, 0.016);
  relief += brow * bell(x - 0.032, 0.022) * bell(z - 0.018, 0.008);

  const socket = Math.hypot((x - EYE_X) / 0.0225, (z - 0.001) / (z > 0 ? 0.0165 : 0.016));
  const hollowed = y + relief - 0.003 * bell(socket, 1);
  const lid = lidY(x, z);
  return mix(hollowed, lid, ramp(1.05, 0.5, socket));
}
