import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, hem, lining, patch } from '../geometry/cut.js';
import { steps, stud } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { join } from '../geometry/surface.js';
import { mix, move } from '../geometry/vector.js';
import { PROPORTIONS } from '../mannequin/proportions.js';
import { blank, fixedTo, fromCentre, height, inFront, measures, nearest, TRUNK } from './blank.js';

/** Close-fitting from shoulder to thigh, so that any change of body shows: cloth, trim and buttons. */
export function playsuit(gender: Gender): Surface[] {
  const { pastNeckline, pastArmhole, armpitZ, waistZ } = measures(gender);
  const hemZ = PROPORTIONS[gender].crotch[1][2] - 0.13;
  const cloth = blank(gender, {
    regions: [...TRUNK, 'thighs'],
    floor: 0.0025,
    tension: 20,
    ease: () => 0.007,
  });
  const aboveHem: Field = (at) => at[2] - hemZ;
  const belowNeckline: Field = (at) => pastNeckline(at) - 0.018;
  const pastSleeve: Field = (at) => Math.max(-0.028 - pastArmhole(at), armpitZ - 0.022 - at[2]);
  const suit = cut(cloth, aboveHem, belowNeckline, pastSleeve);
  const fromEdge: Field = (at) => Math.min(aboveHem(at), belowNeckline(at), pastSleeve(at));
  const beltZ = waistZ + 0.02;
  const placket = cut(suit, inFront, ...band((at) => at[0], 0, 0.002));
  const buttons = steps(5).map((t) => {
    const on = nearest(placket, [0, 0.1, mix(beltZ + 0.06, 1.41, t)]);
    return fixedTo(on, stud(move(on.at, on.normal, 0.002), on.normal, 0.0065, 0.003));
  });
  return [
    join(
      hem(suit, 0.002),
      lining(suit, 0.002, (at) => 0.02 - fromEdge(at)),
    ),
    join(
      patch(suit, 0.0012, (at) => 0.014 - fromEdge(at)),
      patch(suit, 0.003, ...band(height, beltZ - 0.018, beltZ + 0.018)),
    ),
    join(
      ...buttons,
      patch(
        suit,
        0.005,
        inFront,
        (at) => 0.02 - fromCentre(at),
        ...band(height, beltZ - 0.021, beltZ + 0.021),
      ),
    ),
  ];
}
