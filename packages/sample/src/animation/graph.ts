import type { AnimGraph, GraphNode, QsTransform, SetTransformNode } from '@v/formats';
import { quat } from 'gl-matrix';
import type { Gender } from '../catalogue-types.js';
import { add, between, distance, normalize, subtract, type Vec3 } from '../geometry/vector.js';
import { mainJoints } from '../mannequin/joints.js';
import { helperJoints, helperName, shifted, SIDES, type Side } from './rigs.js';

type Rotation = QsTransform['rotation'];

/** One side of one body: its names, and where its joints rest. */
interface Half {
  readonly main: (name: string) => string;
  readonly helper: (stem: string) => string;
  readonly scratch: (stem: string) => string;
  readonly at: (joint: string) => Vec3;
}

/** How much of a limb's twist each joint on it takes. The roots of limbs undo theirs. */
const UPPER_ARM_TWIST = { SHL_0: -0.6, SHL_1: -0.25 };
const FOREARM_TWIST = { Wrist_0: 0.3, Wrist_1: 0.6, Wrist_2: 0.9 };
const THIGH_TWIST = { thigh_0: -0.6, thigh_1: -0.25 };

/** Metres that the biceps moves out for each metre that the forearm's middle nears the shoulder. */
const BICEPS_BULGE = 0.09;
/** Metres. */
const LATISSIMUS_SLIDE = 0.02;

const extend = (...transforms: (readonly [string, string, QsTransform])[]): GraphNode => ({
  kind: 'extend-transforms',
  transforms: transforms.map(([name, parent, reference]) => ({ name, parent, reference })),
});

const copyOf = (
  transform: string,
  source: string,
  offset: QsTransform,
): SetTransformNode['entries'][number] => ({
  transform,
  source,
  method: 'WholeTransform',
  offset,
  offsetSpace: '',
  snapToReference: false,
  offsetToReference: false,
});

/** Turns +X along a bone, since nodes measure and twist about an axis. */
function alongBone({ at }: Half, from: string, to: string): Rotation {
  return quat.rotationTo(
    [0, 0, 0, 1],
    [1, 0, 0],
    normalize(subtract(at(to), at(from))),
  ) as unknown as Rotation;
}

function spreadTwist(
  half: Half,
  [start, end]: readonly [string, string],
  [from, to]: readonly [string, string],
  shares: Record<string, number>,
): GraphNode[] {
  const { helper, scratch } = half;
  const rotation = alongBone(half, start, end);
  const aligned = { ...shifted([0, 0, 0]), rotation };
  const [x, y, z, w] = rotation;
  const unaligned = { ...aligned, rotation: [-x, -y, -z, w] as const };
  const stems = Object.keys(shares);
  return [
    extend(
      [scratch('twistFrom'), from, aligned],
      [scratch('twistTo'), to, aligned],
      ...stems.map((stem) => [scratch(stem), helper(stem), aligned] as const),
    ),
    {
      kind: 'twist',
      from: scratch('twistFrom'),
      to: scratch('twistTo'),
      frontAxis: 'X',
      outputs: stems.map((stem) => ({
        transform: scratch(stem),
        axis: 'X',
        positiveScale: shares[stem],
        negativeScale: shares[stem],
        angleTrack: '',
      })),
    },
    {
      kind: 'set-transform',
      entries: stems.map((stem) => copyOf(helper(stem), scratch(stem), unaligned)),
    },
  ];
}

/** A helper that turns about a bend, half as far as the bend does, keeps it round. */
function halfway(
  { helper, scratch, at }: Half,
  stem: string,
  above: string,
  bend: string,
): GraphNode[] {
  const pivot = scratch(stem);
  return [
    extend([pivot, bend, shifted([0, 0, 0])]),
    { kind: 'orient', transform: pivot, sources: [above, bend], weights: [0.5], weight: 1 },
    {
      kind: 'set-transform',
      entries: [copyOf(helper(stem), pivot, shifted(subtract(at(helper(stem)), at(bend))))],
    },
  ];
}

/** The muscle lies on a curve from the back to the arm, and may only slide so far. */
function latissimus({ main, helper, scratch, at }: Half): GraphNode[] {
  const muscle = helper('latissimusDorsi_mscl');
  const rest = at(muscle);
  const armEnd = between(at(main('Arm')), at(main('ForeArm')), 0.25);
  const backEnd = add(rest, subtract(rest, armEnd));
  const pin = (stem: string, parent: string, point: Vec3) =>
    [scratch(stem), parent, shifted(subtract(point, at(parent)))] as const;
  const slide = { min: -LATISSIMUS_SLIDE, max: LATISSIMUS_SLIDE };
  return [
    extend(
      pin('latBack', 'Spine2', backEnd),
      pin('latRest', 'Spine3', rest),
      pin('latArm', main('Arm'), armEnd),
    ),
    {
      kind: 'spline',
      transform: muscle,
      start: scratch('latBack'),
      middle: scratch('latRest'),
      end: scratch('latArm'),
      progress: 0.5,
    },
    { kind: 'limit', transform: muscle, parent: scratch('latRest'), limits: [slide, slide, slide] },
  ];
}

/** Bending the elbow shortens the way from shoulder to forearm, which pushes the biceps forward. */
function biceps(half: Half): GraphNode[] {
  const { main, helper, scratch, at } = half;
  const muscle = helper('biceps_A_mscl');
  const tendon = between(at(main('ForeArm')), at(main('Hand')), 0.5);
  return [
    extend(
      [scratch('bicepsStart'), main('Arm'), shifted([0, 0, 0])],
      [scratch('bicepsEnd'), main('ForeArm'), shifted(subtract(tendon, at(main('ForeArm'))))],
      [scratch('bicepsRest'), muscle, shifted([0, 0, 0])],
    ),
    {
      kind: 'aim',
      transform: scratch('bicepsStart'),
      target: scratch('bicepsEnd'),
      up: main('Arm'),
      upVector: [0, 1, 0],
      forwardAxis: [1, 0, 0],
      upAxis: [0, 1, 0],
      weight: 1,
    },
    {
      kind: 'bounce',
      start: scratch('bicepsStart'),
      end: scratch('bicepsEnd'),
      offset: BICEPS_BULGE * distance(at(main('Arm')), tendon),
      multiplier: -BICEPS_BULGE,
      negativeMultiplier: 0,
      delay: 0,
      driverTrack: '',
      transformOutputs: [
        {
          transform: muscle,
          parent: scratch('bicepsRest'),
          measure: 'PosX',
          multiplier: 1,
          channels: [{ channel: 'PosY', multiplier: 1 }],
        },
      ],
      trackOutputs: [],
    },
  ];
}

function sideNodes(side: Side, positions: ReadonlyMap<string, Vec3>): GraphNode[] {
  const half: Half = {
    main: (name) => side.side + name,
    helper: (stem) => helperName(side, stem),
    scratch: (stem) => `${side.prefix}${stem}_GRP`,
    at: (joint) => positions.get(joint)!,
  };
  const [shoulder, arm, foreArm, hand, upLeg, leg] = [
    'Shoulder',
    'Arm',
    'ForeArm',
    'Hand',
    'UpLeg',
    'Leg',
  ].map(half.main);
  return [
    ...spreadTwist(half, [arm, foreArm], [shoulder, arm], UPPER_ARM_TWIST),
    ...spreadTwist(half, [foreArm, hand], [foreArm, hand], FOREARM_TWIST),
    ...spreadTwist(half, [upLeg, leg], ['Hips', upLeg], THIGH_TWIST),
    ...halfway(half, 'elbow_back_mscl', arm, foreArm),
    ...halfway(half, 'knee_mscl', upLeg, leg),
    ...halfway(half, 'leg_buttock_mscl', 'Hips', upLeg),
    ...latissimus(half),
    ...biceps(half),
  ];
}

/** Twists, round bends and two muscles. In the A pose it moves nothing. */
export function deformationGraph(gender: Gender): AnimGraph {
  const joints = [...mainJoints(gender), ...helperJoints(gender)];
  const positions = new Map(joints.map(({ name, position }) => [name, position]));
  return { nodes: SIDES.flatMap((side) => sideNodes(side, positions)), startsAtReference: true };
}
