import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, hem, patch } from '../geometry/cut.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join } from '../geometry/surface.js';
import { dot, mix, ramp, subtract } from '../geometry/vector.js';
import { handFrame } from '../mannequin/joints.js';
import { blank, measures } from './blank.js';

/** Leather, and a wrist strap with a pad on the back of the hand. */
export function gloves(gender: Gender): Surface[] {
  const { pastWrist } = measures(gender);
  const { wrist, palmward, thumbward } = handFrame(gender);
  const ease: Field = (at) => mix(0.0042, 0.0022, ramp(-0.02, 0.04, pastWrist(at)));
  const glove = cut(
    blank(gender, { regions: ['arm', 'hand'], rightOnly: true, floor: 0.001, ease }),
    (at) => pastWrist(at) + 0.04,
  );
  const onBack: Field = (at) => -0.002 - dot(subtract(at, wrist), palmward);
  const across: Field = (at) => dot(subtract(at, wrist), thumbward);
  const pads = [0.036, 0.052, 0.068].map((from) =>
    patch(
      glove,
      0.0016,
      ...band(pastWrist, from, from + 0.012),
      onBack,
      ...band(across, -0.024, 0.024),
    ),
  );
  return [
    hem(glove, 0.002),
    join(patch(glove, 0.0018, ...band(pastWrist, -0.016, 0.002)), ...pads),
  ].map(bothSides);
}
