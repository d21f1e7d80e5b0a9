import type { ShapeKey } from '../assemble/to-chunk.js';
import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, hem, lining, patch, thread } from '../geometry/cut.js';
import { curve } from '../geometry/loft.js';
import { noise } from '../geometry/noise.js';
import type { Surface } from '../geometry/surface.js';
import { join } from '../geometry/surface.js';
import type { Vec2, Vec3 } from '../geometry/vector.js';
import { add, bell, normalize, ramp, scale, subtract } from '../geometry/vector.js';
import { landmark } from '../mannequin/joints.js';
import { PROPORTIONS } from '../mannequin/proportions.js';
import { behind, blank, fromCentre, inFront, LEGS, measures, ridges } from './blank.js';
import { bootTop } from './footwear.js';

/** The middle of the right leg at each height. */
function legAxis(gender: Gender): (z: number) => Vec3 {
  const slices = PROPORTIONS[gender].leg.toReversed();
  const x = curve(...slices.map((slice): Vec2 => [slice[3], slice[0]]));
  const y = curve(...slices.map((slice): Vec2 => [slice[3], (slice[2] + slice[4]) / 2]));
  return (z) => [x(z), y(z), z];
}

/** Straight jeans: denim, thread, belt and buckle. The legs are wider than the boots' shafts. */
export function trousers(gender: Gender): Surface[] {
  const { waistZ } = measures(gender);
  const [knee, ankle] = [landmark(gender, 'Leg'), landmark(gender, 'Foot')];
  const crotchZ = PROPORTIONS[gender].crotch[1][2];
  const axis = legAxis(gender);
  const ease = curve(
    [ankle[2], 0.025],
    [0.25, 0.026],
    [knee[2] - 0.15, 0.014],
    [knee[2], 0.013],
    [crotchZ - 0.08, 0.007],
    [waistZ, 0.008],
  );
  const cloth = blank(gender, {
    regions: ['upperAbdomen', 'lowerAbdomen', ...LEGS],
    floor: 0.002,
    tension: 10,
    ease: (at) => ease(at[2]),
    folds: (at) => {
      const [x, y, z] = at;
      const wobble = 2.6 * noise(x + y * 0.6, y + z * 0.45, 15);
      const stacked = bell(z - ankle[2] - 0.09, 0.055) * ridges(z / 0.075 + wobble * 0.7);
      const atKnee =
        bell(z - knee[2] + 0.01, 0.06) *
        ridges(z / 0.055 + wobble) *
        (0.45 + 0.55 * ramp(0, -0.09, y));
      const atLap =
        bell(z - crotchZ + 0.01, 0.04) *
        ridges((z - 0.35 * Math.abs(x)) / 0.05 + wobble * 0.3) *
        ramp(0.02, 0.06, Math.abs(x));
      return 0.007 * stacked + 0.005 * atKnee + 0.003 * atLap;
    },
  });
  const belowWaist: Field = ([, y, z]) => waistZ - 0.1 * (y + 0.03) - z;
  const aboveHem: Field = ([, y, z]) => z - ankle[2] + 0.022 - 0.3 * (y - ankle[1]);
  const denim = cut(cloth, belowWaist, aboveHem);
  const hips = cut(denim, (at) => at[2] - crotchZ + 0.02);
  const [front, back] = [cut(hips, inFront), cut(hips, behind)];
  const waistband = cut(hips, (at) => 0.042 - belowWaist(at));
  const belowBand: Field = (at) => belowWaist(at) - 0.04;

  const flyZ = crotchZ + 0.075;
  const pocketZ = waistZ - 0.085;
  const backPocket = (inset: number): Field[] => [
    ...band(fromCentre, 0.032 + inset, 0.122 - inset),
    (at) => pocketZ + 0.08 * fromCentre(at) - inset - at[2],
    (at) => at[2] - pocketZ + 0.098 - inset - 0.35 * Math.abs(fromCentre(at) - 0.077),
  ];
  const pastScoop: Field = (at) =>
    Math.hypot((fromCentre(at) - 0.158) * 0.85, belowBand(at)) - 0.066;
  const pastSideSeam: Field = (at) => at[1] - axis(at[2])[1];
  const stitch = (on: Surface, line: Field, ...limits: Field[]): Surface =>
    thread(on, 0.0011, line, ...limits);
  const across: Field = (at) => at[0];
  return [
    join(
      hem(denim, 0.003),
      lining(denim, 0.003, (at) => 0.035 - aboveHem(at)),
      patch(waistband, 0.0012, (at) => -belowBand(at)),
      patch(denim, 0.0018, (at) => 0.026 - aboveHem(at)),
      patch(back, 0.0016, ...backPocket(0)),
      patch(front, 0.0014, belowBand, ...band(pastScoop, 0, 0.007)),

      ...[0.055, 0.118].map((x) => patch(waistband, 0.0052, ...band(fromCentre, x, x + 0.009))),
    ),
    join(
      stitch(denim, pastSideSeam, belowBand, (at) => fromCentre(at) - axis(at[2])[0]),
      stitch(front, (at) => pastScoop(at) - 0.009, belowBand),
      stitch(
        front,
        (at) => Math.hypot(at[0], Math.max(0, flyZ - at[2])) - 0.028,
        belowBand,
        (at) => -at[0],
      ),
      stitch(
        front,
        (at) => at[0] - 0.002,
        belowBand,
        (at) => at[2] - crotchZ - 0.01,
      ),
      stitch(back, (at) => belowBand(at) - 0.038 + 0.17 * fromCentre(at)),
      stitch(back, across, belowBand, (at) => at[2] - crotchZ - 0.01),
      ...backPocket(-0.002).map((side, index, sides) =>
        stitch(back, side, ...sides.toSpliced(index, 1)),
      ),
    ),
    patch(waistband, 0.0036, ...band(belowWaist, 0.007, 0.034)),
    patch(
      waistband,
      0.0056,
      inFront,
      ...band(belowWaist, 0.004, 0.037),
      ...band(across, -0.02, 0.02),
    ),
  ];
}

/** The shapes that morph rules can ask of the trousers. */
export function trouserKeys(gender: Gender): ShapeKey[] {
  const axis = legAxis(gender);
  const outward = (at: Vec3): Vec3 => {
    const [x, y] = axis(at[2]);
    return normalize([at[0] - Math.sign(at[0]) * x, at[1] - y, 0]);
  };
  const [knee, ankle] = [landmark(gender, 'Leg'), landmark(gender, 'Foot')];
  const top = bootTop(gender);
  return [
    {
      name: 'Boots_high',
      region: '',
      // Drawn in to the leg inside the shaft, and bloused above it.
      shift: ({ at, pressed = at }) =>
        add(
          scale(subtract(pressed, at), 0.92 * ramp(top - 0.02, top - 0.065, at[2])),
          scale(outward(at), 0.005 * bell(at[2] - top - 0.03, 0.022)),
        ),
    },
    {
      name: 'Boots_low',
      region: '',
      // Pushed up, clear of an ankle boot.
      shift: ({ at }) => {
        const pushed = ramp(knee[2], ankle[2] - 0.1, at[2]);
        const raisedTo = axis(at[2] + 0.11 * pushed);
        const [x, y, z] = subtract(raisedTo, axis(at[2]));
        return add(
          [Math.sign(at[0]) * x, y, z],
          scale(outward(at), 0.014 * bell(at[2] - 0.2, 0.13) * ramp(0, 0.05, pushed)),
        );
      },
    },
    {
      name: 'Knee_pads',
      region: '',
      shift: ({ at }) =>
        scale(
          outward(at),
          0.026 * ramp(0.11, 0.03, Math.abs(at[2] - knee[2])) * ramp(-0.3, 0.7, outward(at)[1]),
        ),
    },
  ];
}
