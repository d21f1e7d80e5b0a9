import { quat, vec3 } from 'gl-matrix';
import type { Gender } from '../catalogue-types.js';
import {
  add,
  cross,
  degrees,
  distance,
  move,
  normalize,
  squareTo,
  subtract,
  type Vec3,
} from '../geometry/vector.js';
import { digits, handFrame, landmark } from '../mannequin/joints.js';
import { SIDES } from './rigs.js';

/** Degrees about x (leaning back), y (leaning to V's right) and z (turning to V's left). */
type Angles = Vec3;

/** Given for the right side; the left is its mirror image. */
export interface ArmStance {
  /** Degrees that the collarbone rises. */
  readonly shrug: number;
  /** Where the upper arm and the forearm point, against the chest. */
  readonly upper: Vec3;
  readonly lower: Vec3;
  /** Degrees that the hand turns about the forearm, thumb outwards. */
  readonly roll: number;
  /** Degrees that each finger joint closes. */
  readonly grip: number;
}

export interface LegStance {
  /** The ankle's distance from the middle, then how far it moves forward and up, in metres. */
  readonly foot: Vec3;
  /** Degrees. */
  readonly toeOut: number;
  /** Degrees that the heel lifts about the toes; negative lifts the toes. */
  readonly heel: number;
}

/** A whole-body pose in the terms an animator would use. Pairs are left, then right. */
export interface Stance {
  readonly shift: Vec3;
  readonly hips: Angles;
  readonly spine: Angles;
  readonly head: Angles;
  readonly arms: readonly [ArmStance, ArmStance];
  readonly legs: readonly [LegStance, LegStance];
}

export interface SolvedStance {
  /** Model space. */
  readonly hips: Vec3;
  /** By joint name, in the parent's space. */
  readonly rotations: ReadonlyMap<string, quat>;
}

const SPINE = ['Spine', 'Spine1', 'Spine2', 'Spine3'];
const NECK = ['Neck', 'Neck1', 'Head'];
/** A leg that is quite straight pops as the hips move. */
const LONGEST_REACH = 0.9995;

const fromAngles = ([x, y, z]: Angles, share = 1): quat =>
  quat.fromEuler(quat.create(), x * share, y * share, z * share);
const about = (axis: Vec3, angle: number): quat =>
  quat.setAxisAngle(quat.create(), axis, degrees(angle));
const times = (a: quat, b: quat): quat => quat.multiply(quat.create(), a, b);
const inverse = (rotation: quat): quat => quat.conjugate(quat.create(), rotation);
const mirrored = ([x, y, z, w]: quat): quat => [x, -y, -z, w];
const rotate = (point: Vec3, by: quat): Vec3 =>
  vec3.transformQuat([0, 0, 0], point, by) as unknown as Vec3;

/** Takes a bone to a direction, and the axis that it hinges on to another. */
function swing(bone: Vec3, hinge: Vec3, toBone: Vec3, toHinge: Vec3): quat {
  const direction = normalize(toBone);
  const aim = quat.rotationTo(quat.create(), normalize(bone), direction);
  const from = squareTo(rotate(hinge, aim), direction);
  return times(quat.rotationTo(quat.create(), from, squareTo(toHinge, direction)), aim);
}

function solveArm(
  gender: Gender,
  { shrug, upper, lower, roll, grip }: ArmStance,
): [string, quat][] {
  const restUpper = subtract(landmark(gender, 'ForeArm'), landmark(gender, 'Arm'));
  const { along, thumbward } = handFrame(gender);
  const restHinge = cross(restUpper, along);
  const hinge = cross(upper, lower);
  const collar = about([0, -1, 0], shrug);
  const arm = swing(restUpper, restHinge, upper, hinge);
  const [, ...fingers] = digits(gender);
  return [
    ['Shoulder', collar],
    ['Arm', times(inverse(collar), arm)],
    ['ForeArm', times(inverse(arm), swing(along, restHinge, lower, hinge))],
    ['Hand', about(along, roll)],
    ...fingers.flatMap(({ joints }) =>
      joints.slice(1).map((name): [string, quat] => [name, about(thumbward, grip)]),
    ),
  ];
}

/** Bends the knee so that the foot stays planted wherever the hips go. */
function solveLeg(
  gender: Gender,
  { foot, toeOut, heel }: LegStance,
  shift: Vec3,
  hips: quat,
): [string, quat][] {
  const [pelvis, hip, knee, ankle, toe] = (
    ['Hips', 'UpLeg', 'Leg', 'Foot', 'ToeBase'] as const
  ).map((name) => landmark(gender, name));
  const heading = about([0, 0, -1], toeOut);
  const footRotation = times(heading, about([-1, 0, 0], heel));
  const planted: Vec3 = [foot[0], ankle[1] + foot[1], ankle[2] + foot[2]];
  const toToe = subtract(toe, ankle);
  const target =
    heel > 0
      ? subtract(add(planted, rotate(toToe, heading)), rotate(toToe, footRotation))
      : planted;

  const start = add(add(pelvis, shift), rotate(subtract(hip, pelvis), hips));
  const [thigh, shin] = [distance(hip, knee), distance(knee, ankle)];
  const reach = Math.min(distance(start, target), (thigh + shin) * LONGEST_REACH);
  const down = normalize(subtract(target, start));
  const hinge = squareTo(rotate([1, 0, 0], heading), down);
  const alongLeg = (thigh ** 2 - shin ** 2 + reach ** 2) / (2 * reach);
  const bent = move(
    move(start, down, alongLeg),
    cross(hinge, down),
    Math.sqrt(thigh ** 2 - alongLeg ** 2),
  );

  const upLeg = swing(subtract(knee, hip), [1, 0, 0], subtract(bent, start), hinge);
  const leg = swing(
    subtract(ankle, knee),
    [1, 0, 0],
    subtract(move(start, down, reach), bent),
    hinge,
  );
  return [
    ['UpLeg', times(inverse(hips), upLeg)],
    ['Leg', times(inverse(upLeg), leg)],
    ['Foot', times(inverse(leg), footRotation)],
    ['ToeBase', about([1, 0, 0], Math.max(heel, 0))],
  ];
}

export function solveStance(gender: Gender, stance: Stance): SolvedStance {
  const hips = fromAngles(stance.hips);
  const rotations = new Map([['Hips', hips]]);
  for (const name of SPINE) rotations.set(name, fromAngles(stance.spine, 1 / SPINE.length));
  for (const name of NECK) rotations.set(name, fromAngles(stance.head, 1 / NECK.length));
  SIDES.forEach(({ side, place }, at) => {
    const flip = side === 'Left' ? mirrored : (rotation: quat): quat => rotation;
    const limbs = [
      ...solveArm(gender, stance.arms[at]),
      ...solveLeg(gender, stance.legs[at], place(stance.shift), flip(hips)),
    ];
    for (const [name, rotation] of limbs) rotations.set(side + name, flip(rotation));
  });
  return { hips: add(landmark(gender, 'Hips'), stance.shift), rotations };
}
