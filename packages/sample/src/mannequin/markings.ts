import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut } from '../geometry/cut.js';
import { steps, stud, tube } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, lift, project, regions } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { add, mix, ramp } from '../geometry/vector.js';
import { faceY } from '../head/face.js';
import { earCentre } from '../head/head-surface.js';
import { eyeLevel } from '../head/skull.js';
import { fromCentre, height, inFront, measures, TRUNK } from '../wardrobe/blank.js';
import { skin } from './body-surface.js';
import { PROPORTIONS } from './proportions.js';

const DECAL_HEIGHT = 0.0007;

/** Plain sports underwear. Its texture runs from a piece's top edge, at v = 0, to its bottom. */
export function cover(gender: Gender): Surface {
  const { waistZ, onArm } = measures(gender);
  const crotchZ = PROPORTIONS[gender].crotch[1][2];
  const body = regions(skin(gender), ...TRUNK, 'thighs');
  const piece = (trunk: Surface, belowTop: Field, aboveBottom: Field): Surface =>
    project(lift(cut(trunk, belowTop, aboveBottom), DECAL_HEIGHT), (at) => [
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
  const topZ = ([x, y]: Vec3): number =>
    mix(1.372, 1.425, ramp(-0.05, 0.03, y) * ramp(0.15, 0.07, Math.abs(x)));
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
  const trunk = regions(skin(gender), 'collarbone', 'chest');
  const piece = cut(
    trunk,
    inFront,
    ...band(height, top - TATTOO_SIZE, top),
    ...band((at) => at[0], left, left + TATTOO_SIZE),
  );
  return project(lift(piece, DECAL_HEIGHT / 2), ([x, , z]) => [
    1 - (x - left) / TATTOO_SIZE,
    (top - z) / TATTOO_SIZE,
  ]);
}

/** A hoop in each ear, and a stud in the nose. */
export function piercings(gender: Gender): Surface {
  const radius = gender === 'female' ? 0.021 : 0.008;
  const lobe = add(earCentre(gender), [0.002, 0.004, -0.022]);
  const hoop = steps(25).map((t) =>
    add(lobe, [
      0.3 * radius * Math.sin(t * 2 * Math.PI),
      radius * Math.sin(t * 2 * Math.PI),
      radius * (Math.cos(t * 2 * Math.PI) - 1),
    ]),
  );
  const [x, z] = [0.0125, -0.039];
  const nostril: Vec3 = [-x, faceY(gender, x, 0.0665, z), eyeLevel(gender) + z];
  return join(bothSides(tube(hoop, () => 0.0013)), stud(nostril, [-0.8, 0.6, 0], 0.0016, 0.0016));
}
