import { sampleAnimation } from '@v/sample';

/** How many nodes of each kind the game's feminine deformation graph has. */
const NODE_COUNTS = {
  point: 46,
  orient: 31,
  aim: 78,
  rotationAim: 14,
  set: 72,
  twist: 10,
  spline: 44,
  bounce: 90,
  limit: 8,
};
const HELPER_COUNT = 110;
const EXTENDERS = 7;
const SCRATCH_PER_EXTENDER = 50;

/** The sample's 71 main joints and clips under a rig and graph of the game's size. */
export function gameSizedAnimation() {
  const { rig, clips } = sampleAnimation('female');
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const offset = () => ({
    translation: [random() / 10, random() / 10, random() / 10],
    rotation: [0.6 * random(), 0.3, 0.1, 0.7],
    scale: [1, 1, 1],
  });

  const helpers = Array.from({ length: HELPER_COUNT }, (_, at) => `helper_${at}_JNT`);
  const helperRig = {
    ...rig,
    aPose: undefined,
    jointNames: [...rig.jointNames, ...helpers],
    parents: Int16Array.from([...rig.parents, ...helpers.map(() => 4 + random() * 60)]),
    referencePose: Float32Array.from([
      ...rig.referencePose,
      ...helpers.flatMap(() => Object.values(offset()).flat()),
    ]),
  };
  const extenders = Array.from({ length: EXTENDERS }, (_, group) => ({
    kind: 'extend-transforms',
    transforms: Array.from({ length: SCRATCH_PER_EXTENDER }, (_, at) => ({
      name: `scratch_${group}_${at}_GRP`,
      parent: pick(rig.jointNames),
      reference: offset(),
    })),
  }));
  const scratch = extenders.flatMap(({ transforms }) => transforms.map(({ name }) => name));
  const [source, transform] = [() => pick(scratch), () => pick(helpers)];
  const aim = () => ({
    kind: 'aim',
    transform: transform(),
    target: source(),
    up: source(),
    forwardAxis: [1, 0, 0],
    upAxis: [0, 1, 0],
    weight: 1,
  });
  const makers = {
    point: () => ({
      kind: 'point',
      transform: transform(),
      sources: [source(), source()],
      weights: [0.4, 0.6],
      weight: 1,
    }),
    orient: () => ({
      kind: 'orient',
      transform: transform(),
      sources: [source(), source()],
      weights: [0.5],
      weight: 1,
    }),
    aim,
    rotationAim: () => ({ ...aim(), upVector: [0, 1, 0] }),
    set: () => ({
      kind: 'set-transform',
      entries: [
        {
          transform: transform(),
          source: source(),
          method: 'WholeTransform',
          offset: offset(),
          offsetSpace: '',
        },
      ],
    }),
    twist: () => ({
      kind: 'twist',
      from: source(),
      to: source(),
      frontAxis: 'X',
      outputs: [0.4, 0.7].map((scale) => ({
        transform: transform(),
        axis: 'X',
        positiveScale: scale,
        negativeScale: scale,
        angleTrack: '',
      })),
    }),
    spline: () => ({
      kind: 'spline',
      transform: transform(),
      start: source(),
      middle: source(),
      end: source(),
      progress: 0.75,
    }),
    bounce: () => ({
      kind: 'bounce',
      start: source(),
      end: source(),
      offset: 0.01,
      multiplier: 0.1,
      negativeMultiplier: 0.05,
      driverTrack: '',
      transformOutputs: [
        {
          transform: transform(),
          parent: source(),
          measure: 'PosX',
          multiplier: 1,
          channels: ['PosY', pick(['PosZ', 'RotZ', 'PosX'])].map((channel) => ({
            channel,
            multiplier: 1,
          })),
        },
      ],
      trackOutputs: [],
    }),
    limit: () => ({
      kind: 'limit',
      transform: transform(),
      parent: '',
      limits: [{ min: 0 }, { max: 0.1 }, {}],
    }),
  };
  const working = Object.entries(NODE_COUNTS)
    .flatMap(([kind, count]) => Array.from({ length: count }, () => [random(), makers[kind]()]))
    .sort(([a], [b]) => a - b)
    .map(([, node]) => node);
  const graph = { nodes: [...extenders, ...working], startsAtReference: true };
  return {
    key: 'game-sized',
    rig,
    helpers: [{ name: 'deformations', rig: helperRig, graph }],
    clipSets: [{ rig, clips }],
  };
}
