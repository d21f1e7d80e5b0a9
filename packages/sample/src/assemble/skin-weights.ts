import type { Gender } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import type { Vec3 } from '../geometry/vector.js';
import {
  add,
  bell,
  between,
  distance,
  dot,
  mix,
  normalize,
  onRight,
  placeAlong,
  ramp,
  saturate,
  subtract,
} from '../geometry/vector.js';
import { digits, handFrame, landmark } from '../mannequin/joints.js';
import { PROPORTIONS } from '../mannequin/proportions.js';

/** Gives a joint a share of a vertex. */
export type Give = (joint: string, share: number) => void;
export type Weigher = (at: Vec3, give: Give) => void;

/**
 * Weights depend on position alone, so skin and every layer over it bend as one piece of space
 * and keep their order in any pose.
 */
export const skinWeights = once((gender: Gender): Weigher => {
  const { armhole, crotch } = PROPORTIONS[gender];
  const armpit = armhole[6];
  const groin = crotch[1];
  const shoulder = landmark(gender, 'Arm');
  const upperArm = normalize(subtract(landmark(gender, 'ForeArm'), shoulder));
  const spine = spineWeights(gender);
  const arm = armWeights(gender);
  const leg = legWeights(gender);

  return (at, give) => {
    const point = onRight(at);
    const [x, y, z] = point;
    const own = at[0] < 0 ? LEFT : RIGHT;
    // A plane through the armpit parts the arm from the ribs.
    const below = ramp(0.09, -0.04, z - armpit[2]);
    const beside = 0.008 + 0.026 * ramp(0.015, 0.07, Math.abs(y - armpit[1]));
    const pastRibs = (x - armpit[0]) * 0.93 + (z - armpit[2]) * 0.375 - below * beside;
    const softness = mix(0.06, 0.028, below);
    const onArm =
      ramp(-softness, softness, pastRibs) *
      ramp(-0.055, 0.06, dot(subtract(point, shoulder), upperArm));
    if (onArm > 0) arm(point, (joint, share) => give(own(joint), share * onArm));
    if (onArm === 1) return;

    const crease = groin[2] + 0.005 + 0.6 * x;
    const spread = mix(0.085, 0.06, ramp(-0.05, 0.05, y - groin[1]));
    const onLeg = (1 - onArm) * ramp(crease + spread, crease - spread, z);
    if (onLeg > 0) {
      const gap = mix(0.002, 0.035, ramp(groin[2] - 0.06, groin[2], z));
      const mine = ramp(-gap, gap, x);
      leg(point, (joint, share) => give(own(joint), share * onLeg * mine));
      if (mine < 1) give((own === LEFT ? RIGHT : LEFT)('thigh_0_JNT'), onLeg * (1 - mine));
    }

    const onTrunk = 1 - onArm - onLeg;
    const onClavicle =
      ramp(0.03, 0.13, x) * ramp(armpit[2] - 0.06, armpit[2] + 0.1, z) * ramp(1.59, 1.54, z);
    const onFlank =
      0.4 * ramp(0.06, 0.13, x) * bell(z - armpit[2] + 0.02, 0.05) * ramp(-0.04, -0.11, y);
    give(own('Shoulder'), onTrunk * onClavicle);
    give(own('latissimusDorsi_mscl_JNT'), onTrunk * (1 - onClavicle) * onFlank);
    spine(point, (joint, share) => give(joint, share * onTrunk * (1 - onClavicle) * (1 - onFlank)));
  };
});

const sided = (main: string, helper: string) =>
  once((joint: string) => (joint.endsWith('_JNT') ? helper : main) + joint);
const LEFT = sided('Left', 'l_');
const RIGHT = sided('Right', 'r_');

type Stops = readonly (readonly [place: number, joint: string])[];

/** Shares `weight` between the two stops on either side of `place`. */
function share(stops: Stops, place: number, weight: number, give: Give): void {
  if (weight <= 0) return;
  let stop = 0;
  while (stop < stops.length - 2 && place > stops[stop + 1][0]) stop++;
  const t = saturate((place - stops[stop][0]) / (stops[stop + 1][0] - stops[stop][0]));
  give(stops[stop][1], weight * (1 - t));
  give(stops[stop + 1][1], weight * t);
}

/** How far a point is past the plane that halves the bend at `joint`. */
function pastJoint(before: Vec3, joint: Vec3, after: Vec3): (at: Vec3) => number {
  const normal = normalize(
    add(normalize(subtract(joint, before)), normalize(subtract(after, joint))),
  );
  const offset = dot(joint, normal);
  return (at) => dot(at, normal) - offset;
}

function spineWeights(gender: Gender): Weigher {
  const stops: Stops = [
    ...(['Hips', 'Spine', 'Spine1', 'Spine2', 'Spine3'] as const).map(
      (name) => [landmark(gender, name)[2] + 0.035, name] as const,
    ),
    [1.5, 'Spine3'],
    [1.55, 'Neck'],
    [1.585, 'Neck1'],
    [1.62, 'Head'],
  ];
  return ([x, y, z], give) => {
    // The jaw hangs lower than the nape, and the shoulders rise higher than the throat.
    const tilt =
      0.5 * (y + 0.055) * ramp(1.49, 1.57, z) -
      0.5 * Math.max(0, x - 0.05) * ramp(1.62, 1.56, z) * ramp(1.42, 1.5, z);
    share(stops, z + tilt, 1, give);
  };
}

const UPPER_ARM: Stops = [
  [1 / 3, 'SHL_0_JNT'],
  [2 / 3, 'SHL_1_JNT'],
  [0.9, 'Arm'],
];
const FOREARM: Stops = [
  [0.1, 'ForeArm'],
  [1 / 3, 'Wrist_0_JNT'],
  [2 / 3, 'Wrist_1_JNT'],
  [0.92, 'Wrist_2_JNT'],
];
const THIGH: Stops = [
  [1 / 3, 'thigh_0_JNT'],
  [2 / 3, 'thigh_1_JNT'],
  [0.85, 'UpLeg'],
];

/** Gives the half-way joint of a hinge its share; returns those of the bones before and after. */
function hinge(past: number, width: number, helper: string, give: Give): [number, number] {
  const after = ramp(-width, width, past);
  give(helper, 2 * after * (1 - after));
  return [(1 - after) ** 2, after ** 2];
}

function armWeights(gender: Gender): Weigher {
  const [shoulder, elbow] = [landmark(gender, 'Arm'), landmark(gender, 'ForeArm')];
  const { wrist, along } = handFrame(gender);
  const pastElbow = pastJoint(shoulder, elbow, wrist);

  const hand = handWeights(gender);
  return (at, give) => {
    const [upper, lower] = hinge(pastElbow(at), 0.05, 'elbow_back_mscl_JNT', give);
    const onHand = ramp(-0.018, 0.018, dot(at, along) - dot(wrist, along));
    share(UPPER_ARM, placeAlong(shoulder, elbow, at), upper, give);
    share(FOREARM, placeAlong(elbow, wrist, at), lower * (1 - onHand), give);
    if (onHand > 0) hand(at, (joint, weight) => give(joint, weight * onHand));
  };
}

function handWeights(gender: Gender): Weigher {
  const { wrist } = handFrame(gender);
  const chains = digits(gender).map(({ name, joints, points }) => {
    const first = name === 'Thumb' ? 0 : 1;
    const bones = joints.map((joint, bone) => ({
      joint,
      from: points[bone],
      to: points[bone + 1],

      past: pastJoint(points[bone - 1] ?? wrist, points[bone], points[bone + 1]),
      width: bone === first ? 0.014 : 0.008,
    }));
    return { bones, bending: bones.slice(first) };
  });
  return (at, give) => {
    const pulls = chains.map(({ bones }) => {
      let nearest = 1;
      for (const { from, to } of bones) {
        nearest = Math.min(
          nearest,
          distance(at, between(from, to, saturate(placeAlong(from, to, at)))),
        );
      }
      return (0.01 / (nearest + 0.001)) ** 10;
    });
    const total = pulls.reduce((sum, pull) => sum + pull);
    chains.forEach(({ bending }, digit) => {
      let left = pulls[digit] / total;
      if (left < 0.005) return;
      let owner = 'Hand';
      for (const { joint, past, width } of bending) {
        const beyond = ramp(-width, width, past(at));
        give(owner, left * (1 - beyond));
        left *= beyond;
        owner = joint;
      }
      give(owner, left);
    });
  };
}

function legWeights(gender: Gender): Weigher {
  const [hip, knee, ankle, toes] = (['UpLeg', 'Leg', 'Foot', 'ToeBase'] as const).map((name) =>
    landmark(gender, name),
  );
  const pastKnee = pastJoint(hip, knee, ankle);

  return (at, give) => {
    const [thigh, shin] = hinge(pastKnee(at), 0.07, 'knee_mscl_JNT', give);
    const onFoot = ramp(0.03, -0.03, at[2] - ankle[2] - 0.3 * Math.max(0, at[1] - ankle[1]));
    const onToes = ramp(-0.02, 0.025, at[1] - toes[1]);
    share(THIGH, placeAlong(hip, knee, at), thigh, give);
    give('Leg', shin * (1 - onFoot));
    give('Foot', shin * onFoot * (1 - onToes));
    give('ToeBase', shin * onFoot * onToes);
  };
}
