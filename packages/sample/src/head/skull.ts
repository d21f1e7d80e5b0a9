import type { Gender } from '../catalogue-types.js';
import { curve } from '../geometry/loft.js';
import { once } from '../geometry/once.js';
import type { Vec3 } from '../geometry/vector.js';
import { mix, move, ramp, softMax, softMin } from '../geometry/vector.js';
import { landmark } from '../mannequin/joints.js';

/** Heights on the head are measured from here. */
export const eyeLevel = (gender: Gender): number => landmark(gender, 'Eye')[2];

/** A point inside the head from which all of it can be seen. */
export const headCentre = (gender: Gender): Vec3 => [0, -0.035, eyeLevel(gender) - 0.02];

/** `bearing` is 0 ahead and a quarter turn on V's right. */
export function heading(bearing: number, elevation: number): Vec3 {
  const level = Math.cos(elevation);
  return [Math.sin(bearing) * level, Math.cos(bearing) * level, Math.sin(elevation)];
}

const SKULLS = {
  female: {
    front: curve(
      [-0.125, 0.056],
      [-0.103, 0.063],
      [-0.088, 0.064],
      [-0.068, 0.069],
      [-0.045, 0.068],
      [-0.02, 0.064],
      [0, 0.0625],
      [0.02, 0.066],
      [0.04, 0.067],
    ),
    halfWidth: curve(
      [-0.125, 0.026],
      [-0.1, 0.041],
      [-0.075, 0.054],
      [-0.05, 0.0615],
      [-0.02, 0.0675],
      [0.005, 0.0685],
      [0.04, 0.072],
    ),
    squareness: curve([-0.11, 1.75], [-0.07, 1.9], [-0.025, 2.45], [0.02, 2.55], [0.08, 2.15]),
    chin: -0.112,
    jawSlope: 0.44,
    neck: [0.0445, 0.048],
  },
  male: {
    front: curve(
      [-0.135, 0.062],
      [-0.11, 0.068],
      [-0.092, 0.067],
      [-0.07, 0.071],
      [-0.045, 0.069],
      [-0.02, 0.065],
      [0, 0.0645],
      [0.018, 0.07],
      [0.04, 0.068],
    ),
    halfWidth: curve(
      [-0.135, 0.032],
      [-0.105, 0.049],
      [-0.08, 0.061],
      [-0.05, 0.067],
      [-0.02, 0.072],
      [0.005, 0.0725],
      [0.04, 0.076],
    ),
    squareness: curve([-0.12, 2.1], [-0.07, 1.95], [-0.025, 2.35], [0.02, 2.65], [0.08, 2.2]),
    chin: -0.118,
    jawSlope: 0.4,
    neck: [0.055, 0.057],
  },
};
const BACK = curve(
  [-0.1, -0.042],
  [-0.075, -0.055],
  [-0.055, -0.085],
  [-0.035, -0.106],
  [0, -0.12],
  [0.04, -0.123],
);
const WIDEST_Y = -0.022;
const CROWN_FROM = 0.018;
const CROWN_HEIGHT = 0.09;

/** Negative inside the featureless head and neck. */
function skullField(gender: Gender): (at: Vec3) => number {
  const { front, halfWidth, squareness, chin, jawSlope, neck } = SKULLS[gender];
  const level = eyeLevel(gender);
  return ([x, y, height]) => {
    const z = height - level;
    const isFront = y > WIDEST_Y;
    const power = isFront ? squareness(z) : 2.15;
    const depth = (y - WIDEST_Y) / ((isFront ? front(z) : BACK(z)) - WIDEST_Y);
    const slice = (Math.abs(x / halfWidth(z)) ** power + depth ** power) ** (1 / power);
    const crown = Math.max(0, z - CROWN_FROM) / CROWN_HEIGHT;
    const skull = ((slice ** 2.3 + crown ** 2.3) ** (1 / 2.3) - 1) * 0.07;
    const underJaw = (chin + jawSlope * softMax(0.05 - y, 0, 0.03) - z) * 0.9;
    const neckY = mix(-0.058, -0.042, ramp(-0.15, -0.03, z));
    const throat = (Math.sqrt((x / neck[0]) ** 2 + ((y - neckY) / neck[1]) ** 2) - 1) * 0.05;
    return softMin(softMax(skull, underJaw, 0.014), Math.max(throat, z + 0.01), 0.012);
  };
}

const fields = once(skullField);

/** Where a ray from inside leaves the head. */
export function onSkull(gender: Gender, direction: Vec3, origin = headCentre(gender)): Vec3 {
  const field = fields(gender);
  let [near, far] = [0.02, 0.16];
  let [inside, outside] = [
    field(move(origin, direction, near)),
    field(move(origin, direction, far)),
  ];
  const crossing = (): number => mix(near, far, inside / (inside - outside));
  for (let step = 0; step < 8; step++) {
    const reach = step < 5 ? (near + far) / 2 : crossing();
    const value = field(move(origin, direction, reach));
    if (value < 0) [near, inside] = [reach, value];
    else [far, outside] = [reach, value];
  }
  return move(origin, direction, crossing());
}
