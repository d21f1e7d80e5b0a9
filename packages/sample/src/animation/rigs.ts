import type { QsTransform, Rig } from '@v/formats';
import { packPose } from '@v/formats/internal';
import type { Gender } from '../catalogue-types.js';
import { between, mirror, subtract, type Vec3 } from '../geometry/vector.js';
import { landmark, mainJoints, type Landmark, type MainJoint } from '../mannequin/joints.js';

export const SIDES = [
  { side: 'Left', prefix: 'l_', place: mirror },
  { side: 'Right', prefix: 'r_', place: (point: Vec3): Vec3 => point },
] as const;

export type Side = (typeof SIDES)[number];

export const helperName = ({ prefix }: Side, stem: string): string => `${prefix}${stem}_JNT`;

export const shifted = (translation: Vec3): QsTransform => ({
  translation,
  rotation: [0, 0, 0, 1],
  scale: [1, 1, 1],
});

/** Helpers that lie on a bone: stem, the bone's two ends, and how far along it. */
const ON_BONES: readonly (readonly [string, Landmark, Landmark, number])[] = [
  ['SHL_0', 'Arm', 'ForeArm', 1 / 3],
  ['SHL_1', 'Arm', 'ForeArm', 2 / 3],
  ['Wrist_0', 'ForeArm', 'Hand', 1 / 3],
  ['Wrist_1', 'ForeArm', 'Hand', 2 / 3],
  ['Wrist_2', 'ForeArm', 'Hand', 0.98],
  ['thigh_0', 'UpLeg', 'Leg', 1 / 3],
  ['thigh_1', 'UpLeg', 'Leg', 2 / 3],
];

/** Helpers that lie in a muscle: stem, parent, and the feminine and masculine positions. */
const IN_MUSCLES: readonly (readonly [string, Landmark, Vec3, Vec3])[] = [
  ['biceps_A_mscl', 'Arm', [0.263, -0.024, 1.351], [0.301, -0.013, 1.31]],
  ['elbow_back_mscl', 'ForeArm', [0.344, -0.049, 1.278], [0.372, -0.045, 1.227]],
  ['knee_mscl', 'Leg', [0.114, 0.017, 0.58], [0.136, 0.017, 0.506]],
  ['latissimusDorsi_mscl', 'Spine3', [0.127, -0.107, 1.409], [0.157, -0.131, 1.387]],
  ['leg_buttock_mscl', 'Hips', [0.07, -0.098, 1.027], [0.072, -0.032, 0.988]],
];

/** The joints that only the deformation graph moves. */
export function helperJoints(gender: Gender): MainJoint[] {
  return SIDES.flatMap((side) => {
    const joint = (stem: string, parent: string, position: Vec3): MainJoint => ({
      name: helperName(side, stem),
      parent,
      position: side.place(position),
    });
    return [
      ...ON_BONES.map(([stem, from, to, share]) =>
        joint(stem, side.side + from, between(landmark(gender, from), landmark(gender, to), share)),
      ),
      ...IN_MUSCLES.map(([stem, parent, female, male]) =>
        joint(
          stem,
          landmark(gender, parent)[0] === 0 ? parent : side.side + parent,
          gender === 'female' ? female : male,
        ),
      ),
    ];
  });
}

/** Every joint rests unturned, so a mesh's inverse bind matrices are plain translations. */
function toRig(joints: readonly MainJoint[]): Rig {
  const jointNames = joints.map(({ name }) => name);
  const parents = Int16Array.from(joints, ({ parent }) => jointNames.indexOf(parent ?? ''));
  const aPose = packPose(
    joints.map(({ position }, at) =>
      shifted(subtract(position, joints[parents[at]]?.position ?? [0, 0, 0])),
    ),
  );
  const referenceTracks = new Float32Array();
  return { jointNames, parents, referencePose: aPose, aPose, trackNames: [], referenceTracks };
}

export const mainRig = (gender: Gender): Rig => toRig(mainJoints(gender));

export const deformationsRig = (gender: Gender): Rig =>
  toRig([...mainJoints(gender), ...helperJoints(gender)]);
