import type { Gender } from '../catalogue-types.js';
import type { Brush } from '../geometry/brush.js';
import type { Vec3 } from '../geometry/vector.js';
import { bell, mix, ramp, softMax } from '../geometry/vector.js';

/** Large forms, which show through clothes. */
export const FORMS: Readonly<Record<Gender, readonly Brush[]>> = {
  female: [
    { at: [0, 0.056, 1.09], size: [0.05, 0.03, 0.045], height: 0.005 }, // belly
    { at: [0.076, -0.135, 1.006], size: [0.057, 0.06, 0.059], height: 0.0203 }, // seat
    { at: [0.081, -0.14, 1.417], size: [0.041, 0.04, 0.056], height: 0.0101 }, // shoulder blade
  ],
  male: [
    { at: [0.072, -0.122, 0.93], size: [0.055, 0.06, 0.057], height: 0.021 }, // seat
    { at: [0.106, -0.16, 1.4], size: [0.054, 0.04, 0.062], height: 0.0109 }, // shoulder blade
    { at: [0, 0.06, 0.875], size: [0.04, 0.04, 0.04], height: 0.007 }, // a dummy's plain front
  ],
};

/** Small forms, which only bare skin has. */
export const DETAILS: Readonly<Record<Gender, readonly Brush[]>> = {
  female: [
    {
      at: [0.021, -0.008, 1.49],
      to: [0.117, -0.039, 1.495],
      size: [0.014, 0.014, 0.009],
      height: 0.0036,
    }, // collarbone
    { at: [0.049, -0.034, 1.514], size: [0.024, 0.016, 0.012], height: -0.003 }, // hollow above it
    { at: [0, -0.01, 1.502], size: [0.011, 0.02, 0.012], height: -0.004 }, // throat
    {
      at: [0.014, -0.013, 1.503],
      to: [0.042, -0.05, 1.58],
      size: [0.01, 0.01, 0.01],
      height: 0.002,
    }, // neck tendon
    { at: [0, -0.132, 1.44], to: [0, -0.098, 1.139], size: [0.016, 0.03, 0.05], height: -0.0055 }, // spine
    { at: [0, -0.14, 1.001], to: [0, -0.116, 0.939], size: [0.014, 0.04, 0.035], height: -0.007 },
    { at: [0, 0.069, 1.29], to: [0, 0.073, 1.16], size: [0.013, 0.03, 0.03], height: -0.002 },
    {
      at: [0.119, 0.032, 1.051],
      to: [0.042, 0.035, 0.966],
      size: [0.016, 0.03, 0.016],
      height: -0.0028,
    }, // groin
    { at: [0.119, 0.003, 0.588], size: [0.022, 0.025, 0.026], height: 0.005 }, // kneecap
    { at: [0.126, -0.109, 0.585], size: [0.018, 0.02, 0.035], height: -0.004 },
    { at: [0.114, -0.113, 0.43], size: [0.028, 0.03, 0.055], height: 0.004 }, // calf
    { at: [0.175, -0.084, 0.112], size: [0.014, 0.013, 0.015], height: 0.0035 }, // ankle bones
    { at: [0.134, -0.076, 0.121], size: [0.014, 0.013, 0.015], height: 0.0035 },
    { at: [0.335, -0.05, 1.278], size: [0.016, 0.016, 0.016], height: 0.003 }, // elbow
  ],
  male: [
    {
      at: [0.025, 0.008, 1.475],
      to: [0.158, -0.028, 1.49],
      size: [0.016, 0.016, 0.01],
      height: 0.004,
    }, // collarbone
    { at: [0.077, -0.034, 1.504], size: [0.028, 0.018, 0.013], height: -0.004 }, // hollow above it
    { at: [0, 0.004, 1.487], size: [0.012, 0.02, 0.012], height: -0.005 }, // throat
    {
      at: [0.018, -0.002, 1.489],
      to: [0.062, -0.075, 1.58],
      size: [0.012, 0.012, 0.012],
      height: 0.003,
    }, // neck tendon
    { at: [0, -0.155, 1.43], to: [0, -0.105, 1.09], size: [0.018, 0.035, 0.05], height: -0.008 }, // spine
    { at: [0, -0.138, 0.939], to: [0, -0.105, 0.883], size: [0.014, 0.04, 0.035], height: -0.007 },
    { at: [0, 0.099, 1.28], to: [0, 0.106, 1.08], size: [0.012, 0.03, 0.03], height: -0.0025 },
    { at: [0.027, 0.101, 1.238], size: [0.03, 0.03, 0.022], height: 0.004 }, // abdomen
    { at: [0.027, 0.102, 1.175], size: [0.029, 0.03, 0.022], height: 0.0045 },
    { at: [0.027, 0.102, 1.112], size: [0.028, 0.03, 0.022], height: 0.004 },
    { at: [0.019, 0.093, 1.035], size: [0.036, 0.03, 0.04], height: 0.004 },
    {
      at: [0.069, 0.087, 1.22],
      to: [0.066, 0.086, 1.06],
      size: [0.015, 0.03, 0.03],
      height: -0.003,
    },
    {
      at: [0.134, 0.048, 1.015],
      to: [0.052, 0.068, 0.921],
      size: [0.016, 0.03, 0.016],
      height: -0.004,
    }, // groin
    {
      at: [0.145, 0.028, 1.454],
      to: [0.178, 0.027, 1.389],
      size: [0.014, 0.025, 0.014],
      height: -0.003,
    }, // deltoid
    { at: [0.139, 0.028, 0.517], size: [0.024, 0.025, 0.026], height: 0.006 }, // kneecap
    { at: [0.099, 0.014, 0.586], size: [0.026, 0.03, 0.04], height: 0.006 }, // thigh
    { at: [0.178, 0.012, 0.68], size: [0.03, 0.04, 0.08], height: 0.004 },
    { at: [0.134, -0.104, 0.515], size: [0.02, 0.02, 0.035], height: -0.004 },
    { at: [0.124, -0.12, 0.361], size: [0.03, 0.03, 0.055], height: 0.007 }, // calf
    { at: [0.199, -0.104, 0.085], size: [0.015, 0.014, 0.016], height: 0.004 }, // ankle bones
    { at: [0.144, -0.094, 0.094], size: [0.015, 0.014, 0.016], height: 0.004 },
    { at: [0.367, -0.055, 1.229], size: [0.018, 0.018, 0.018], height: 0.004 }, // elbow
  ],
};

/** The bust's centre, its reach to the side, up and down, and how far it stands out and aside. */
const BUST = { x: 0.07, z: 1.366, side: 0.065, up: 0.089, down: 0.076, out: 0.029, aside: 0.313 };
/** The lower edge of the chest's muscles, and how far they stand out. */
const PECTORALS = { z: 1.301, out: 0.015 };

const NO_CHANGE: Vec3 = [0, 0, 0];

/** How far the bust or the chest's muscles carry a point of the ribcage. */
export function chest(gender: Gender, [x, y, z]: Vec3): Vec3 {
  if (z < 1.2 || z > 1.5 || Math.abs(x) > 0.19) return NO_CHANGE;
  const front = ramp(-0.04, 0.02, y);
  if (gender === 'male') {
    const lowerEdge = PECTORALS.z + 2.4 * (Math.abs(x) - 0.06) ** 2;
    const plate = ramp(lowerEdge - 0.018, lowerEdge + 0.028, z) * ramp(1.49, 1.35, z);
    const across = mix(0.45, 1, ramp(0, 0.04, Math.abs(x))) * ramp(0.185, 0.1, Math.abs(x));
    return [0, PECTORALS.out * plate * across * front, 0];
  }
  const above = z - BUST.z;
  const spread =
    ((Math.abs(x) - BUST.x) / BUST.side) ** 2 + (above / (above > 0 ? BUST.up : BUST.down)) ** 2;
  // A dome below, which eases into a slope above.
  const dome = softMax(1 - spread, 0, 0.7) ** mix(0.95, 1.6, ramp(-0.01, 0.07, above));
  const height = BUST.out * dome * front;
  return [Math.sign(x) * height * BUST.aside * ramp(0, 0.05, Math.abs(x)), height, -height * 0.08];
}

/** The feminine shape keys, as a displacement of space so that decals can share them. */
export function bustChange(size: 'small' | 'big', [x, y, z]: Vec3): Vec3 {
  if (z < 1.2 || y < 0.01) return NO_CHANGE;
  const above = z - 1.345;
  const nearness = bell(Math.abs(x) - 0.074, 0.062) * bell(above, above > 0 ? 0.07 : 0.055);
  const amount =
    Math.max(0, nearness - 0.02) * ramp(0.01, 0.1, y) * mix(0.55, 1, ramp(0, 0.04, Math.abs(x)));
  if (size === 'small') return [-x * 0.06 * amount, -0.021 * amount, 0.003 * amount];
  return [
    (x * 0.12 + (x - Math.sign(x) * 0.05) * 0.12 * ramp(0, 0.05, Math.abs(x))) * amount,
    0.027 * amount,
    (above * 0.3 - 0.006) * amount,
  ];
}
