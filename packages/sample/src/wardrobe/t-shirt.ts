import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, hem, lining, patch } from '../geometry/cut.js';
import { noise } from '../geometry/noise.js';
import type { Surface } from '../geometry/surface.js';
import { join, lift, project } from '../geometry/surface.js';
import { bell, mix, ramp } from '../geometry/vector.js';
import { blank, height, inFront, measures, ridges, TRUNK } from './blank.js';

const SLEEVE_LENGTH = 0.135;
const PRINT_SIZE = 0.09;

/** Cloth, ribbing and a cut-out print. Its sleeves and back hang wider than the jacket's. */
export function tShirt(gender: Gender): Surface[] {
  const { onArm, pastShoulder, pastNeckline, armpitZ, waistZ } = measures(gender);
  const hemZ = waistZ - 0.06;
  const cloth = blank(gender, {
    regions: [...TRUNK, 'arm'],
    floor: 0.005,
    tension: 36,
    ease: (at) => {
      const hanging = mix(0.006, 0.0135, ramp(armpitZ, waistZ + 0.08, at[2]));
      const atBack = 0.016 * bell(at[2] - waistZ - 0.15, 0.07) * ramp(-0.04, -0.1, at[1]);
      return mix(hanging + atBack, mix(0.006, 0.026, ramp(0, 0.17, pastShoulder(at))), onArm(at));
    },
    folds: (at) => {
      const [x, y, z] = at;
      const around = Math.atan2(x, y + 0.03) / (2 * Math.PI);
      const drape =
        ridges(around * 11 + 1.6 * noise(around, z, 5, 5)) * bell(z - waistZ - 0.15, 0.09);
      const slouch =
        ridges(z / 0.06 + 2.2 * noise(around, z, 4, 6)) * bell(z - waistZ - 0.03, 0.05);
      return (0.0045 * drape + 0.0034 * slouch) * (1 - onArm(at));
    },
  });
  const aboveHem: Field = (at) =>
    onArm(at) > 0.5 ? SLEEVE_LENGTH - pastShoulder(at) : at[2] - hemZ;
  const shirt = cut(cloth, aboveHem, (at) => pastNeckline(at) - 0.012);
  const pastRibbing: Field = (at) => pastNeckline(at) - 0.014;
  const ribbing = lift(
    cut(cloth, (at) => -pastRibbing(at), pastNeckline),
    0.0014,
  );
  const printZ = gender === 'female' ? 1.395 : 1.38;
  const print = cut(
    shirt,
    inFront,
    ...band(height, printZ - PRINT_SIZE / 2, printZ + PRINT_SIZE / 2),
    ...band((at) => at[0], -PRINT_SIZE / 2, PRINT_SIZE / 2),
  );
  return [
    join(
      hem(shirt, 0.0022),
      lining(shirt, 0.002, (at) =>
        Math.max(mix(0.012, 0.06, onArm(at)) - aboveHem(at), 0.008 - pastRibbing(at)),
      ),
      patch(shirt, 0.0009, (at) => 0.018 - aboveHem(at)),
    ),
    join(
      hem(ribbing, 0.0025),
      lining(ribbing, 0.0025, () => 1),
    ),
    project(lift(print, 0.0008), ([x, , z]) => [
      0.5 - x / PRINT_SIZE,
      0.5 - (z - printZ) / PRINT_SIZE,
    ]),
  ];
}
