import type { Gender } from '../catalogue-types.js';
import type { Brush } from '../geometry/brush.js';
import type { Vec3 } from '../geometry/vector.js';
import { bell, mix, ramp, softMax } from '../geometry/vector.js';

/** Large forms, which show through clothes. */
export const FORMS: Readonly<Record<Gender, readonly Brush[]>> = {
  female: [
    { at: [0, 0.056, 1.09], size: [0.05, 0.03, 0.045], height: 0.005 }, // belly
    { at: [0.072, -0.135, 0.968], size: [0.058, 0.06, 0.062], height: 0.024 }, // seat
    { at: [0.075, -0.14, 1.42], size: [0.04, 0.04, 0.055], height: 0.005 }, // shoulder blade
  ],
  male: [
    { at: [0.07, -0.122, 0.912], size: [0.055, 0.06, 0.058], height: 0.022 }, // seat
    { at: [0.088, -0.16, 1.4], size: [0.05, 0.04, 0.06], height: 0.008 }, // shoulder blade
    { at: [0, 0.06, 0.875], size: [0.04, 0.04, 0.04], height: 0.007 }, // a dummy's plain front
  ],
};

/** Small forms, which only bare skin has. */
export const DETAILS: Readonly<Record<Gender, readonly Brush[]>> = {
  female: [
    {
      at: [0.022, -0.004, 1.49],
      to: [0.118, -0.03, 1.503],
      size: [0.014, 0.014, 0.009],
      height: 0.0036,
    }, // collarbone
    { at: [0.05, -0.028, 1.514], size: [0.024, 0.016, 0.012], height: -0.003 }, // hollow above it
    { at: [0, -0.006, 1.502], size: [0.011, 0.02, 0.012], height: -0.004 }, // throat
    {
      at: [0.014, -0.01, 1.503],
      to: [0.042, -0.05, 1.58],
      size: [0.01, 0.01, 0.01],
      height: 0.002,
    }, // neck tendon
    { at: [0, -0.148, 1.44], to: [0, -0.098, 1.14], size: [0.016, 0.03, 0.05], height: -0.0055 }, // spine
    { at: [0, -0.135, 0.99], to: [0, -0.12, 0.93], size: [0.014, 0.04, 0.035], height: -0.007 },
    { at: [0, 0.06, 1.29], to: [0, 0.056, 1.16], size: [0.013, 0.03, 0.03], height: -0.002 },
    {
      at: [0.11, 0.02, 1.05],
      to: [0.03, 0.032, 0.95],
      size: [0.016, 0.03, 0.016],
      height: -0.0028,
    }, // groin
    { at: [0.115, 0.002, 0.588], size: [0.022, 0.025, 0.026], height: 0.005 }, // kneecap
    { at: [0.115, -0.1, 0.585], size: [0.018, 0.02, 0.035], height: -0.004 },
    { at: [0.1, -0.11, 0.43], size: [0.028, 0.03, 0.055], height: 0.004 }, // calf
    { at: [0.183, -0.09, 0.112], size: [0.014, 0.013, 0.015], height: 0.0035 }, // ankle bones
    { at: [0.127, -0.082, 0.12], size: [0.014, 0.013, 0.015], height: 0.0035 },
    { at: [0.338, -0.055, 1.278], size: [0.016, 0.016, 0.016], height: 0.003 }, // elbow
  ],
  male: [
    {
      at: [0.024, 0.012, 1.477],
      to: [0.15, -0.02, 1.494],
      size: [0.016, 0.016, 0.01],
      height: 0.004,
    }, // collarbone
    { at: [0.064, -0.018, 1.505], size: [0.028, 0.018, 0.013], height: -0.004 }, // hollow above it
    { at: [0, 0.008, 1.488], size: [0.012, 0.02, 0.012], height: -0.005 }, // throat
    {
      at: [0.016, 0.003, 1.49],
      to: [0.052, -0.05, 1.58],
      size: [0.012, 0.012, 0.012],
      height: 0.003,
    }, // neck tendon
    { at: [0, -0.168, 1.43], to: [0, -0.098, 1.09], size: [0.018, 0.035, 0.05], height: -0.008 }, // spine
    { at: [0, -0.125, 0.935], to: [0, -0.108, 0.875], size: [0.014, 0.04, 0.035], height: -0.007 },
    { at: [0, 0.086, 1.28], to: [0, 0.084, 1.08], size: [0.012, 0.03, 0.03], height: -0.0025 },
    { at: [0.034, 0.085, 1.238], size: [0.03, 0.03, 0.022], height: 0.004 }, // abdomen
    { at: [0.033, 0.083, 1.175], size: [0.029, 0.03, 0.022], height: 0.0045 },
    { at: [0.031, 0.082, 1.112], size: [0.028, 0.03, 0.022], height: 0.004 },
    { at: [0.02, 0.08, 1.035], size: [0.036, 0.03, 0.04], height: 0.004 },
    { at: [0.082, 0.07, 1.22], to: [0.07, 0.068, 1.06], size: [0.015, 0.03, 0.03], height: -0.003 },
    {
      at: [0.13, 0.035, 1.015],
      to: [0.04, 0.066, 0.9],
      size: [0.016, 0.03, 0.016],
      height: -0.004,
    }, // groin
    {
      at: [0.135, 0.035, 1.455],
      to: [0.17, 0.02, 1.39],
      size: [0.014, 0.025, 0.014],
      height: -0.003,
    }, // deltoid
    { at: [0.128, 0.016, 0.516], size: [0.024, 0.025, 0.026], height: 0.006 }, // kneecap
    { at: [0.082, 0.005, 0.585], size: [0.026, 0.03, 0.04], height: 0.006 }, // thigh
    { at: [0.17, 0.005, 0.68], size: [0.03, 0.04, 0.08], height: 0.004 },
    { at: [0.129, -0.098, 0.515], size: [0.02, 0.02, 0.035], height: -0.004 },
    { at: [0.11, -0.122, 0.36], size: [0.03, 0.03, 0.055], height: 0.007 }, // calf
    { at: [0.202, -0.11, 0.086], size: [0.015, 0.014, 0.016], height: 0.004 }, // ankle bones
    { at: [0.136, -0.1, 0.095], size: [0.015, 0.014, 0.016], height: 0.004 },
    { at: [0.368, -0.056, 1.23], size: [0.018, 0.018, 0.018], height: 0.004 }, // elbow
  ],
};

const NO_CHANGE: Vec3 = [0, 0, 0];

/** How far the bust or the chest's muscles carry a point of the ribcage. */
export function chest(gender: Gender, [x, y, z]: Vec3): Vec3 {
  if (z < 1.24 || z > 1.5 || Math.abs(x) > 0.19) return NO_CHANGE;
  const front = ramp(-0.04, 0.02, y);
  if (gender === 'male') {
    const lowerEdge = 1.3 + 2.4 * (Math.abs(x) - 0.06) ** 2;
    const plate = ramp(lowerEdge - 0.018, lowerEdge + 0.028, z) * ramp(1.49, 1.35, z);
    const across = mix(0.45, 1, ramp(0, 0.04, Math.abs(x))) * ramp(0.185, 0.1, Math.abs(x));
    return [0, 0.016 * plate * across * front, 0];
  }
  const above = z - 1.348;
  const spread = ((Math.abs(x) - 0.066) / 0.064) ** 2 + (above / (above > 0 ? 0.098 : 0.064)) ** 2;
  // A dome below, which eases into a slope above.
  const dome = softMax(1 - spread, 0, 0.7) ** mix(0.95, 1.6, ramp(-0.01, 0.07, above));
  const height = 0.04 * dome * front;
  return [Math.sign(x) * height * 0.24 * ramp(0, 0.05, Math.abs(x)), height, -height * 0.08];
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
