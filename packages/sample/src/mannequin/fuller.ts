import type { Shift } from '../assemble/to-chunk.js';
import type { Gender } from '../catalogue-types.js';
import type { Vec3 } from '../geometry/vector.js';
import {
  add,
  bell,
  between,
  mix,
  onRight,
  placeAlong,
  ramp,
  scale,
  subtract,
} from '../geometry/vector.js';
import { measures } from '../wardrobe/blank.js';
import { bustChange } from './anatomy.js';
import { landmark } from './joints.js';

/** How much each part grows, as a share of its girth. */
const GROWTH = {
  female: { chest: 0.05, belly: 0.05, hips: 0.12, thighs: 0.17, arms: 0.14, bust: 0.8 },
  male: { chest: 0.13, belly: 0.22, hips: 0.1, thighs: 0.17, arms: 0.22, bust: 0 },
};

/**
 * What the sample's body mod does to a mannequin. Neck, hands and lower legs stay as they are, so
 * that the head, nails and footwear still meet it.
 */
export function fuller(gender: Gender): Shift {
  const { chest, belly, hips, thighs, arms, bust } = GROWTH[gender];
  const { onArm, waistZ, armpitZ } = measures(gender);
  const [hip, knee, shoulder, elbow] = (['UpLeg', 'Leg', 'Arm', 'ForeArm'] as const).map((name) =>
    landmark(gender, name),
  );
  const fromBone = (from: Vec3, to: Vec3, point: Vec3): Vec3 =>
    subtract(point, between(from, to, placeAlong(from, to, point)));

  function trunk([x, y, z]: Vec3): Vec3 {
    const growth =
      chest * bell(z - armpitZ + 0.05, 0.08) +
      belly * bell(z - waistZ - 0.04, 0.1) +
      hips * bell(z - hip[2] + 0.02, 0.1);
    return scale([x, y + 0.025, 0], growth * ramp(1.48, 1.4, z));
  }

  function thigh(point: Vec3): Vec3 {
    const growth = thighs * ramp(knee[2] - 0.04, hip[2] - 0.14, point[2]);
    const [x, y] = fromBone(hip, knee, point);
    // The inside of a thigh has little room to grow into.
    return scale([x * (x < 0 ? 0.5 * ramp(0.005, 0.07, point[0]) : 1), y, 0], growth);
  }

  function upperArm(point: Vec3): Vec3 {
    const along = placeAlong(shoulder, elbow, point);
    return scale(
      fromBone(shoulder, elbow, point),
      arms * ramp(0, 0.45, along) * ramp(1.1, 0.6, along),
    );
  }

  return ({ at }) => {
    const point = onRight(at);
    const onLeg = ramp(hip[2] - 0.02, hip[2] - 0.17, point[2]);
    const body = between(trunk(point), thigh(point), onLeg);
    const [x, y, z] = between(body, upperArm(point), onArm(point));
    return add(
      [Math.sign(at[0]) * x, y, z],
      scale(bustChange('big', at), mix(bust, 0, onArm(point))),
    );
  };
}
