import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { cut, hem, lining, patch } from '../geometry/cut.js';
import { curve } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join } from '../geometry/surface.js';
import { ramp } from '../geometry/vector.js';
import { landmark } from '../mannequin/joints.js';
import { blank } from './blank.js';
import { onSole, type Sole, SOLES } from './sole.js';

/** A low-cut shoe that leaves the instep bare: upper, binding and sole. */
function courtShoe(gender: Gender, form: 'last' | 'flatLast', design: Sole): Surface[] {
  const [ankle, toes] = [landmark(gender, 'Foot'), landmark(gender, 'ToeBase')];
  const ease: Field = ([, y]) => 0.0045 + 0.004 * ramp(toes[1] - 0.02, toes[1] + 0.03, y);
  const last = blank(gender, {
    form,
    regions: ['ankles', 'feet'],
    rightOnly: true,
    floor: 0.0015,
    tension: 4,
    ease,
  });
  const { upper, sole } = onSole(gender, last, design);
  const belowTop: Field = ([, y, z]) =>
    design.welt(y) +
    0.02 +
    0.026 * ramp(ankle[1] + 0.03, ankle[1] - 0.06, y) +
    0.04 * ramp(toes[1] - 0.035, toes[1] + 0.045, y) -
    z;
  const shoe = cut(upper, belowTop);
  return [
    join(
      hem(shoe, 0.002),
      lining(shoe, 0.002, (at) => 0.012 - belowTop(at)),
    ),
    patch(shoe, 0.0008, (at) => 0.004 - belowTop(at)),
    sole,
  ].map(bothSides);
}

export const heels = (gender: Gender): Surface[] =>
  courtShoe(gender, 'last', { ...SOLES[gender], heelBreast: SOLES[gender].heelBreast! - 0.022 });

const FLAT_SOLE: Sole = {
  welt: curve([-0.18, 0.016], [-0.05, 0.016], [0.03, 0.011], [0.13, 0.011]),
};

export const flats = (gender: Gender): Surface[] =>
  courtShoe(gender, 'flatLast', gender === 'female' ? FLAT_SOLE : { welt: SOLES.male.welt });
