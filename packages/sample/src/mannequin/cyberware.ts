import type { CyberwareKind, Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, cut, patch } from '../geometry/cut.js';
import { steps, stud } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, mirrored, regions } from '../geometry/surface.js';
import { dot, mix, ramp, subtract } from '../geometry/vector.js';
import { skin } from './body-surface.js';
import { handFrame } from './joints.js';

/** The right forearm and hand, with measures along it, across it and towards its back. */
interface Forearm {
  readonly arm: Surface;
  readonly along: Field;
  readonly across: Field;
  readonly onBack: Field;
}

/** Each gives dark plates, then bright metal. Both stay thin enough for sleeves and gloves. */
const DESIGNS: Readonly<Record<CyberwareKind, (forearm: Forearm) => Surface[][]>> = {
  // An armoured forearm and fist.
  strong: ({ arm, along }) => [
    [
      ...[-0.2, -0.152, -0.104].map((from) =>
        patch(arm, 0.0035, ...band(along, from, from + 0.043)),
      ),
      patch(arm, 0.0006, ...band(along, -0.056, 0.082)),
    ],
    [patch(arm, 0.0007, (at) => along(at) - 0.082)],
  ],
  // A blade folded along the back of the forearm.
  mantis: ({ arm, along, across, onBack }) => {
    const blade = (height: number, width: number): Surface =>
      patch(
        arm,
        height,
        onBack,
        ...band(along, -0.235, -0.012),
        ...[-1, 1].map(
          (side): Field =>
            (at) =>
              width * mix(0.3, 1, ramp(0, -0.17, along(at))) + side * across(at),
        ),
      );
    return [[blade(0.001, 0.026)], [blade(0.0045, 0.012)]];
  },
  // A ribbed barrel.
  launcher: ({ arm, along, across }) => [
    [patch(arm, 0.003, ...band(along, -0.19, -0.06))],
    [
      ...[-0.198, -0.064].map((from) => patch(arm, 0.005, ...band(along, from, from + 0.012))),
      ...[-0.017, -0.003, 0.011].map((from) =>
        patch(arm, 0.0055, ...band(along, -0.172, -0.078), ...band(across, from, from + 0.006)),
      ),
    ],
  ],
  // A spool of wire at the wrist, and its feed.
  nanowire: ({ arm, along, across }) => [
    [patch(arm, 0.001, ...band(along, -0.095, -0.042))],
    [
      ...steps(5).map((t) =>
        patch(arm, 0.003, ...band(along, -0.089 + t * 0.037, -0.085 + t * 0.037)),
      ),
      patch(arm, 0.0015, ...band(along, -0.22, -0.095), ...band(across, -0.0015, 0.0015)),
    ],
  ],
};

function forearm(gender: Gender): Forearm {
  const { wrist, along, thumbward, palmward } = handFrame(gender);
  return {
    arm: cut(regions(skin(gender), 'arm', 'hand'), (at) => at[0] - 0.28),
    along: (at) => dot(subtract(at, wrist), along),
    across: (at) => dot(subtract(at, wrist), thumbward),
    onBack: (at) => -dot(subtract(at, wrist), palmward),
  };
}

export const cyberware = (gender: Gender, kind: CyberwareKind): Surface[] =>
  DESIGNS[kind](forearm(gender)).map((pieces) => bothSides(join(...pieces)));

/** A plate inside the left wrist, and its contacts. Both fit under a glove. */
export function personalLink(gender: Gender): Surface[] {
  const { arm, along, across, onBack } = forearm(gender);
  const inside = cut(arm, (at) => -onBack(at), ...band(along, -0.036, 0.002));
  const plate = cut(inside, ...band(across, -0.01, 0.01));
  const contacts = [-0.031, -0.026, -0.021].map((from) =>
    patch(plate, 0.0012, ...band(along, from, from + 0.002), ...band(across, -0.006, 0.006)),
  );
  const [{ at, normal }] = cut(
    plate,
    ...band(along, -0.0102, -0.0098),
    ...band(across, -0.0002, 0.0002),
  ).vertices;
  const socket = stud(at, normal, 0.0055, 0.0017);
  return [patch(plate, 0.0007), join(socket, ...contacts)].map(mirrored);
}
