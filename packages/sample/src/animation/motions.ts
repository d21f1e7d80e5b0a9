import type { Gender } from '../catalogue-types.js';
import type { ArmStance, LegStance, Stance } from './stance.js';

/** A loop. Its stance is a function of an angle that goes once round; at 0 it is at its strongest. */
export interface Motion {
  readonly name: string;
  readonly seconds: number;
  readonly keysPerSecond: number;
  readonly stance: (phase: number, gender: Gender) => Stance;
}

const { sin, cos, max, PI } = Math;

/** The feminine V rests on one hip; the masculine one stands wider and squarer. */
const BEARING = {
  female: { hipOut: 0.024, tilt: 3.2, feet: 0.098, armsOut: 0.29, drop: 0.005 },
  male: { hipOut: 0.012, tilt: 1.3, feet: 0.135, armsOut: 0.26, drop: 0.003 },
} as const satisfies Record<Gender, object>;

function idle(phase: number, gender: Gender): Stance {
  const { hipOut, tilt, feet, armsOut, drop } = BEARING[gender];
  const breath = sin(2 * phase);
  const weight = 0.7 + 0.3 * cos(phase);
  const arm = (forward: number, lag: number): ArmStance => ({
    shrug: -3 + 0.7 * breath,
    upper: [armsOut + 0.008 * breath, -0.07 + forward + 0.012 * sin(phase + lag), -1],
    lower: [armsOut * 0.85, 0.2 + 2 * forward + 0.02 * sin(phase + lag - 0.6), -1],
    roll: 8 + 3 * sin(phase + lag),
    grip: 3 + 2 * sin(phase - lag),
  });
  return {
    shift: [hipOut * weight, 0.004 * sin(phase), -drop],
    hips: [0, -tilt * weight, -3 + 1.2 * sin(phase)],
    spine: [0.9 * breath, 1.5 * tilt * weight, 3 - 1.5 * sin(phase - 0.5)],
    head: [-1 - 0.7 * breath, -0.5 * tilt * weight, 5 * sin(phase)],
    arms: [arm(0.03, 0), arm(0, 1.3)],
    legs: [
      { foot: [feet + 0.02, 0.05, 0], toeOut: 11, heel: 0 },
      { foot: [feet, 0, 0], toeOut: 4, heel: 0 },
    ],
  };
}

/** The creator's full-body idle: square to the camera, with the arms clear of the body. */
function fullBody(phase: number, gender: Gender): Stance {
  const breath = sin(2 * phase);
  const arm: ArmStance = {
    shrug: -2 + 0.7 * breath,
    upper: [0.42 + 0.01 * breath, 0, -1],
    lower: [0.42, 0.25, -1],
    roll: 30,
    grip: 0,
  };
  const leg: LegStance = { foot: [BEARING[gender].feet + 0.025, 0, 0], toeOut: 7, heel: 0 };
  return {
    shift: [0.006 * sin(phase), 0, -0.003],
    hips: [0, -0.6 * sin(phase), 0],
    spine: [1 + 0.9 * breath, 0.9 * sin(phase), 0],
    head: [-1, 0, 2 * sin(phase)],
    arms: [arm, arm],
    legs: [leg, leg],
  };
}

/** The same stance, with the head turning to show both cheeks. */
const closeUp = (phase: number, gender: Gender): Stance => ({
  ...fullBody(phase, gender),
  head: [-3, 3 * cos(phase), 24 * cos(phase)],
});

/** The back of the left hand is held up, to show the nails. */
function exposeHand(phase: number, gender: Gender): Stance {
  const standing = fullBody(phase, gender);
  const raised: ArmStance = {
    shrug: 1,
    upper: [0.25, 0.45, -1],
    lower: [-0.35, 0.7, 0.9],
    roll: 70 + 8 * sin(phase),
    grip: -14 + 3 * sin(phase),
  };
  return { ...standing, head: [-10, 0, 8], arms: [raised, standing.arms[1]] };
}

/** Turned a little away, with the weight on one leg. */
const genderSelection = (phase: number, gender: Gender): Stance => ({
  ...idle(phase, gender),
  hips: [0, -BEARING[gender].tilt, -14],
  head: [3, 0, 10 + 3 * sin(phase)],
});

function armsUp(phase: number, gender: Gender): Stance {
  const ease = 0.06 * (1 - cos(phase));
  const arm: ArmStance = {
    shrug: 28,
    upper: [0.62 + ease, 0.3, 0.8],
    lower: [0.05 + ease, 0.12, 1],
    roll: -20,
    grip: -9,
  };
  const leg: LegStance = { foot: [BEARING[gender].feet + 0.02, 0, 0], toeOut: 6, heel: 0 };
  return {
    shift: [0, 0.008, -0.002],
    hips: [0, 0, 0],
    spine: [4, 0, 0],
    head: [3, 0, 0],
    arms: [arm, arm],
    legs: [leg, leg],
  };
}

function crouch(phase: number): Stance {
  const depth = 0.9 + 0.1 * cos(phase);
  const arm: ArmStance = {
    shrug: 2,
    upper: [0.32, 0.75, -0.7],
    lower: [-0.12, 1, 0.3],
    roll: -15,
    grip: 8,
  };
  const leg: LegStance = { foot: [0.17, 0.02, 0], toeOut: 16, heel: 0 };
  return {
    shift: [0, -0.2 * depth, -0.34 * depth],
    hips: [-24 * depth, 0, 0],
    spine: [-12 * depth, 0, 0],
    head: [27 * depth, 0, 0],
    arms: [arm, arm],
    legs: [leg, leg],
  };
}

/** A long walk on the spot. */
function stride(phase: number, gender: Gender): Stance {
  const { feet, armsOut } = BEARING[gender];
  const leg = (at: number): LegStance => ({
    foot: [feet - 0.01, 0.03 + 0.34 * cos(at), 0.07 * max(0, -sin(at)) ** 2],
    toeOut: 4,
    heel: 38 * max(0, -cos(at - 0.35)) ** 2 - 12 * max(0, cos(at)) ** 4,
  });
  const arm = (at: number): ArmStance => ({
    shrug: -2,
    upper: [armsOut, -0.08 + 0.48 * cos(at), -1],
    lower: [armsOut * 1.1, 0.6 + 0.7 * cos(at), -1],
    roll: 5,
    grip: 9,
  });
  return {
    shift: [-0.012 * sin(phase), 0, -0.045 - 0.03 * cos(2 * phase)],
    hips: [-3, 0, -8 * cos(phase)],
    spine: [0, 0, 15 * cos(phase)],
    head: [2, 0, -7 * cos(phase)],
    arms: [arm(phase + PI), arm(phase)],
    legs: [leg(phase), leg(phase + PI)],
  };
}

/** The game's five preview idles, of which the inventory's is the first, then three test poses. */
export const MOTIONS: readonly Motion[] = [
  { name: 'UI_full_shot', seconds: 8, keysPerSecond: 6, stance: idle },
  { name: 'ui_fullbody_shot', seconds: 8, keysPerSecond: 3, stance: fullBody },
  { name: 'ui_closeup_shot', seconds: 8, keysPerSecond: 3, stance: closeUp },
  { name: 'ui_expose_hand_loop', seconds: 4, keysPerSecond: 4, stance: exposeHand },
  { name: 'ui_gender_selection', seconds: 8, keysPerSecond: 3, stance: genderSelection },
  { name: 'arms_up', seconds: 4, keysPerSecond: 4, stance: armsUp },
  { name: 'crouch', seconds: 4, keysPerSecond: 4, stance: crouch },
  { name: 'stride', seconds: 1.2, keysPerSecond: 30, stance: stride },
];
