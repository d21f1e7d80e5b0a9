import { packPose, type QsTransform, type Rig } from '@v/formats';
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
  ['biceps_A_mscl', 'Arm', 'ForeArm', 1 / 2],
  ['elbow_back_mscl', 'ForeArm', 'Hand', 0],
  ['Wrist_0', 'ForeArm', 'Hand', 1 / 3],
  ['Wrist_1', 'ForeArm', 'Hand', 2 / 3],
  ['Wrist_2', 'ForeArm', 'Hand', 0.98],
  ['thigh_0', 'UpLeg', 'Leg', 1 / 3],
  ['thigh_1', 'UpLeg', 'Leg', 2 / 3],
  ['knee_mscl', 'Leg', 'Foot', 0],
];

const LATISSIMUS: Record<Gender, Vec3> = {
  female: [0.127, -0.107, 1.409],
  male: [0.157, -0.131, 1.387],
};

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
      joint('latissimusDorsi_mscl', 'Spine3', LATISSIMUS[gender]),
      joint('leg_buttock_mscl', 'Hips', landmark(gender, 'UpLeg')),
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
