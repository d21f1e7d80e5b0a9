import type { Gender } from '../catalogue-types.js';
import type { Vec3 } from '../geometry/vector.js';
import { cross, mirror, move, normalize, squareTo, subtract } from '../geometry/vector.js';

/** A main joint in the A pose. */
export interface MainJoint {
  readonly name: string;
  readonly parent: string | null;
  /** Model space, in metres. */
  readonly position: Vec3;
}

/** Joint positions as `[female, male]`; limbs are V's right ones. */
const LANDMARKS = {
  Hips: [
    [0, -0.041, 1.013],
    [0, -0.015, 0.951],
  ],
  Spine: [
    [0, -0.054, 1.082],
    [0, -0.04, 1.051],
  ],
  Spine1: [
    [0, -0.039, 1.16],
    [0, -0.037, 1.125],
  ],
  Spine2: [
    [0, -0.041, 1.247],
    [0, -0.049, 1.218],
  ],
  Spine3: [
    [0, -0.072, 1.364],
    [0, -0.083, 1.334],
  ],
  Neck: [
    [0, -0.076, 1.509],
    [0, -0.079, 1.493],
  ],
  Neck1: [
    [0, -0.055, 1.568],
    [0, -0.054, 1.568],
  ],
  Head: [
    [0, -0.04, 1.64],
    [0, -0.041, 1.636],
  ],
  Eye: [
    [0.028, 0.046, 1.692],
    [0.028, 0.044, 1.688],
  ],
  Shoulder: [
    [0.018, -0.009, 1.492],
    [0.02, 0.009, 1.474],
  ],
  Arm: [
    [0.142, -0.062, 1.477],
    [0.18, -0.058, 1.463],
  ],
  ForeArm: [
    [0.33, -0.023, 1.286],
    [0.36, -0.017, 1.238],
  ],
  Hand: [
    [0.43, 0.165, 1.143],
    [0.466, 0.187, 1.086],
  ],
  UpLeg: [
    [0.077, -0.041, 1.013],
    [0.083, -0.015, 0.951],
  ],
  Leg: [
    [0.115, -0.053, 0.584],
    [0.129, -0.046, 0.512],
  ],
  Foot: [
    [0.157, -0.086, 0.118],
    [0.17, -0.105, 0.093],
  ],
  Heel: [
    [0.154, -0.136, 0.083],
    [0.164, -0.148, 0.028],
  ],
  ToeBase: [
    [0.16, 0.022, 0.018],
    [0.192, 0.049, 0.023],
  ],
} as const satisfies Record<string, readonly [Vec3, Vec3]>;

export type Landmark = keyof typeof LANDMARKS;

export function landmark(gender: Gender, name: Landmark): Vec3 {
  return LANDMARKS[name][gender === 'female' ? 0 : 1];
}

/** The right hand's axes. */
export interface HandFrame {
  readonly wrist: Vec3;
  readonly along: Vec3;
  readonly palmward: Vec3;
  readonly thumbward: Vec3;
  /** A point given in those three axes, from the wrist. */
  readonly place: (along: number, thumbward: number, palmward: number) => Vec3;
}

export function handFrame(gender: Gender): HandFrame {
  const wrist = landmark(gender, 'Hand');
  const along = normalize(subtract(wrist, landmark(gender, 'ForeArm')));
  const palmward = squareTo([-0.525, -0.32, -0.79], along);
  const thumbward = cross(along, palmward);
  const place = (a: number, t: number, p: number): Vec3 =>
    move(move(move(wrist, along, a), thumbward, t), palmward, p);
  return { wrist, along, palmward, thumbward, place };
}

/** A finger or thumb of the right hand. */
export interface Digit {
  readonly name: string;
  /** Joint names without their side, from the palm outwards. */
  readonly joints: readonly string[];
  /** A position per joint, then the tip. */
  readonly points: readonly Vec3[];
}

/** Each digit's joints and then its tip, in the hand's axes. Both bodies have the same hand. */
const DIGITS: Readonly<Record<string, readonly Vec3[]>> = {
  Thumb: [
    [0.016, 0.016, 0.006],
    [0.049, 0.048, 0.017],
    [0.079, 0.056, 0.034],
    [0.103, 0.056, 0.05],
  ],
  Index: [
    [0.019, 0.014, -0.004],
    [0.084, 0.017, -0.004],
    [0.122, 0.02, 0.009],
    [0.135, 0.025, 0.028],
    [0.133, 0.03, 0.053],
  ],
  Middle: [
    [0.02, 0.004, -0.004],
    [0.081, -0.006, -0.001],
    [0.124, -0.008, 0.014],
    [0.138, -0.001, 0.037],
    [0.137, 0.008, 0.062],
  ],
  Ring: [
    [0.02, -0.008, -0.001],
    [0.073, -0.024, 0.007],
    [0.109, -0.029, 0.023],
    [0.124, -0.024, 0.045],
    [0.125, -0.014, 0.067],
  ],
  Pinky: [
    [0.017, -0.013, 0.006],
    [0.066, -0.041, 0.017],
    [0.09, -0.047, 0.031],
    [0.101, -0.043, 0.045],
    [0.107, -0.033, 0.064],
  ],
};

/** The thumb, then index to little finger. */
export function digits(gender: Gender): readonly Digit[] {
  const { place } = handFrame(gender);
  return Object.entries(DIGITS).map(([name, points]) => ({
    name,
    joints: points.slice(1).map((_, bone) => (bone ? `Hand${name}${bone}` : `InHand${name}`)),
    points: points.map((point) => place(...point)),
  }));
}

/** The game's 71 main joints in the A pose that the mannequins are modelled in, parents first. */
export function mainJoints(gender: Gender): readonly MainJoint[] {
  const origin: Vec3 = [0, 0, 0];
  const joints: MainJoint[] = [
    { name: 'Root', parent: null, position: origin },
    { name: 'Trajectory', parent: 'Root', position: origin },
    { name: 'Hips', parent: 'Root', position: landmark(gender, 'Hips') },
    { name: 'reference_joint', parent: 'Root', position: origin },
  ];
  const chain = (root: string, side: string, names: readonly string[], points: readonly Vec3[]) =>
    names.forEach((name, link) =>
      joints.push({
        name: side + name,
        parent: link === 0 ? root : side + names[link - 1],
        position: side === 'Left' ? mirror(points[link]!) : points[link]!,
      }),
    );
  const limb = (root: string, side: string, names: readonly Landmark[]) =>
    chain(
      root,
      side,
      names,
      names.map((name) => landmark(gender, name)),
    );

  limb('Hips', '', ['Spine', 'Spine1', 'Spine2', 'Spine3', 'Neck', 'Neck1', 'Head']);
  for (const side of ['Left', 'Right']) {
    limb('Head', side, ['Eye']);
    limb('Hips', side, ['UpLeg', 'Leg', 'Foot', 'Heel', 'ToeBase']);
    limb('Spine3', side, ['Shoulder', 'Arm', 'ForeArm', 'Hand']);
    for (const digit of digits(gender)) chain(`${side}Hand`, side, digit.joints, digit.points);
    const grip = handFrame(gender).place(0.07, 0, 0.03);
    const position = side === 'Left' ? mirror(grip) : grip;
    joints.push({ name: `Weapon${side}`, parent: `${side}Hand`, position });
  }
  return joints;
}
