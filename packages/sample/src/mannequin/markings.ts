import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut } from '../geometry/cut.js';
import { steps, tube } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, lift, project, regions } from '../geometry/surface.js';
import type { Vec2, Vec3 } from '../geometry/vector.js';
import { add, mix, move, ramp, turn } from '../geometry/vector.js';
import { faceY } from '../head/face.js';
import { earCentre } from '../head/head-surface.js';
import { eyeLevel, onSkull } from '../head/skull.js';
import { fromCentre, height, inFront, measures, TRUNK } from '../wardrobe/blank.js';
import { skin } from './body-surface.js';
import { PROPORTIONS } from './proportions.js';

/** Above the skin, in metres. */
export const COVER_HEIGHT = 0.0012;
export const TATTOO_HEIGHT = 0.0005;

/** Plain sports underwear. Its texture runs from a piece's top edge, at v = 0, to its bottom. */
export function cover(gender: Gender): Surface {
  const { waistZ, onArm } = measures(gender);
  const crotchZ = PROPORTIONS[gender].crotch[1][2];
  const body = regions(skin(gender), ...TRUNK, 'thighs');
  const piece = (trunk: Surface, belowTop: Field, aboveBottom: Field): Surface =>
    project(lift(cut(trunk, belowTop, aboveBottom), COVER_HEIGHT), (at) => [
      0.5 + at[0],
      belowTop(at) / (belowTop(at) + aboveBottom(at)),
    ]);
  const legZ = crotchZ - (gender === 'female' ? 0.035 : 0.075);
  const shorts = piece(
    body,
    ([, y, z]) => waistZ - 0.03 - 0.1 * y - z,
    (at) => at[2] - legZ - 0.22 * fromCentre(at),
  );
  if (gender === 'male') return shorts;
  const topZ = ([x, y]: Vec3): number => mix(1.345, 1.418 - 1.6 * x * x, ramp(-0.09, 0.045, y));
  const chest = cut(body, (at) => 0.9 - onArm(at));
  return join(
    shorts,
    piece(
      chest,
      (at) => topZ(at) - at[2],
      (at) => at[2] - 1.258,
    ),
  );
}

const TATTOO_SIZE = 0.1;

/** A square decal high on the chest, which the bust's shape keys reach. */
export function tattoo(gender: Gender): Surface {
  const [left, top] = gender === 'female' ? [-0.11, 1.5] : [-0.14, 1.45];
  const trunk = regions(skin(gender), 'neck', 'collarbone', 'chest');
  const piece = cut(
    trunk,
    inFront,
    ...band(height, top - TATTOO_SIZE, top),
    ...band((at) => at[0], left, left + TATTOO_SIZE),
  );
  return project(lift(piece, TATTOO_HEIGHT), ([x, , z]) => [
    1 - (x - left) / TATTOO_SIZE,
    (top - z) / TATTOO_SIZE,
  ]);
}

/** Where each scar starts and ends, as x and z on the front of the trunk. */
const SCARS: Readonly<Record<Gender, readonly (readonly [Vec2, Vec2])[]>> = {
  female: [
    [
      [0.115, 1.47],
      [0.012, 1.405],
    ],
    [
      [-0.085, 1.235],
      [0.06, 1.15],
    ],
  ],
  male: [
    [
      [0.135, 1.44],
      [0.015, 1.32],
    ],
    [
      [-0.1, 1.22],
      [0.07, 1.09],
    ],
  ],
};
const SCAR_WIDTH = 0.046;

/** A strip of decal for each scar: one over the chest, which the bust's keys reach, and one lower. */
export function scars(gender: Gender): Surface[] {
  const front = cut(regions(skin(gender), ...TRUNK), inFront);
  return SCARS[gender].map(([from, to]) => {
    const [dx, dz] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(dx, dz);
    const along: Field = ([x, , z]) => ((x - from[0]) * dx + (z - from[1]) * dz) / length;
    const across: Field = ([x, , z]) => ((x - from[0]) * dz - (z - from[1]) * dx) / length;
    const strip = cut(
      front,
      ...band(along, 0, length),
      ...band(across, -SCAR_WIDTH / 2, SCAR_WIDTH / 2),
    );
    return project(lift(strip, TATTOO_HEIGHT), (at) => [
      along(at) / length,
      0.5 + across(at) / SCAR_WIDTH,
    ]);
  });
}

/** A ring hanging from `top`, in the upright plane that holds `across`. */
function hoop(top: Vec3, across: Vec3, radius: number): Surface {
  const centre = add(top, [0, 0, -radius]);
  const path = steps(17).map((t) => move(centre, turn([0, 0, 1], across, t * 2 * Math.PI), radius));
  return tube(path, () => 0.0006 + radius * 0.08);
}

/** A hoop in each ear, and one in a nostril. */
export function piercings(gender: Gender): Surface {
  const onFace = (x: number, z: number): Vec3 => {
    const [, y, height] = onSkull(gender, [0, 1, 0], [x, 0, eyeLevel(gender) + z]);
    return [x, faceY(gender, Math.abs(x), y, z), height];
  };
  const lobe = add(earCentre(gender), [0.002, 0.004, -0.022]);
  return join(
    bothSides(hoop(lobe, [0.3, 0.95, 0], 0.008)),
    hoop(onFace(-0.0135, -0.039), [0.9, -0.44, 0], 0.005),
  );
}
