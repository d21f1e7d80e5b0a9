import { readAnimGraph } from '@v/formats';
import { writeAnimGraph } from '@v/formats/write';
import { createPoser } from '@v/rig';
import { describe, expect, it } from 'vitest';
import {
  animationOf,
  clipOf,
  jointOf,
  rigOf,
  skeletonFigure,
  transform,
  turn,
} from '@v/test-support/figures';

const MAIN = {
  Root: {},
  A: { parent: 'Root' },
  B: { parent: 'Root', at: [0.5, 0, 0] },
  C: { parent: 'Root' },
};
const HELPERS = { H: { parent: 'A', at: [0, 0, 1] }, Child: { parent: 'H', at: [1, 0, 0] } };
const [COS30, COS45] = [0.866, 0.7071];

/** Poses the main joints, runs the nodes as read back from a file, and gives the joints. */
function run(nodes, pose, { helpers = HELPERS, main = MAIN, conventions, blend } = {}) {
  const rig = rigOf(main, { blend: 1 });
  const rows = Object.entries(pose).flatMap(([name, joint]) =>
    Object.entries(transform(joint)).map(([channel, value]) => [name, channel, [[0, ...value]]]),
  );
  if (blend !== undefined) rows.push(['blend', 'track', [[0, blend]]]);
  const graph = readAnimGraph(writeAnimGraph({ nodes }));
  const helper = { name: 'test', rig: rigOf({ ...main, ...helpers }, { blend: 1 }), graph };
  const figure = skeletonFigure(animationOf(rig, [clipOf(rig, rows)], [helper]));
  const poser = createPoser(figure, { conventions });
  // A second frame shows any state that the first left behind.
  poser.pose('clip');
  poser.pose('clip');
  return {
    H: jointOf(figure, poser, 'H'),
    Child: jointOf(figure, poser, 'Child'),
    notes: poser.notes,
  };
}

const point = {
  kind: 'point',
  transform: 'H',
  sources: ['B', 'C'],
  weights: [0.75, 0.25],
  weight: 1,
};
const SPREAD = { A: { rotation: turn('z', 90) }, B: { at: [4, 0, 0] }, C: { at: [0, 8, 0] } };

describe('point', () => {
  it('moves to the weighted sum, keeps its rotation and leaves its child behind', () => {
    const { H, Child } = run([point], SPREAD);
    expect(H).toMatchObject({ at: [3, 2, 0], x: [0, 1, 0] });
    expect(Child.at).toEqual([0, 1, 1]);
  });

  it('goes part of the way by a static weight or by a track of the clip', () => {
    expect(run([{ ...point, weight: 0.5 }], SPREAD).H.at).toEqual([1.5, 1, 0.5]);
    const tracked = { ...point, weight: { track: 'blend' } };
    expect(run([tracked], SPREAD, { blend: 0.25 }).H.at).toEqual([0.75, 0.5, 0.75]);
  });
});

describe('orient', () => {
  const orient = { kind: 'orient', transform: 'H', weight: 1 };

  it('blends toward each source in turn', () => {
    // 0° to 40° by a half is 20°; 20° to 120° by 0.4 is 60°.
    const pose = { B: { rotation: turn('z', 40) }, C: { rotation: turn('z', 120) } };
    const { H } = run([{ ...orient, sources: ['Root', 'B', 'C'], weights: [0.5, 0.4] }], pose);
    expect(H).toMatchObject({ x: [0.5, COS30, 0], at: [0, 0, 1] });
  });

  it('takes the shorter arc', () => {
    const pose = { B: { rotation: turn('z', 170) }, C: { rotation: turn('z', -170) } };
    expect(run([{ ...orient, sources: ['B', 'C'], weights: [0.5] }], pose).H.x).toEqual([-1, 0, 0]);
  });
});

describe('aim', () => {
  const aim = {
    kind: 'aim',
    transform: 'H',
    target: 'B',
    up: 'C',
    forwardAxis: [1, 0, 0],
    upAxis: [0, 1, 0],
    weight: 1,
  };
  const pose = { B: { at: [3, 4, 1] }, C: { at: [3, 4, 9], rotation: turn('x', -90) } };

  it('points forward at the target and up at the up object', () => {
    expect(run([aim], pose).H).toEqual({
      x: [0.6, 0.8, 0],
      y: [0, 0, 1],
      z: [0.8, -0.6, 0],
      at: [0, 0, 1],
    });
  });

  it('honours its local axes', () => {
    const { H } = run([{ ...aim, forwardAxis: [0, 0, -1], upAxis: [1, 0, 0] }], pose);
    expect(H).toMatchObject({ z: [-0.6, -0.8, 0], x: [0, 0, 1] });
  });

  it('takes its hint from a turned vector', () => {
    // -90° about x takes -y to +z, and +y to -z.
    const turned = { ...aim, upVector: [0, -1, 0] };
    const far = { ...pose, C: { ...pose.C, at: [0, 0, -9] } };
    expect(run([turned], far).H.y).toEqual([0, 0, 1]);
    expect(run([turned], far, { conventions: { rotationUp: 'up-axis' } }).H.y).toEqual([0, 0, -1]);
  });

  it('leaves the joint alone when target and hint are in line', () => {
    const { H } = run([aim], {
      A: { rotation: turn('z', 90) },
      B: { at: [0, 0, 3] },
      C: { at: [0, 0, 5] },
    });
    expect(H.x).toEqual([0, 1, 0]);
  });
});

describe('set transform', () => {
  const entry = {
    transform: 'H',
    source: 'B',
    method: 'WholeTransform',
    offset: transform({ at: [1, 0, 0], rotation: turn('z', 90) }),
    offsetSpace: '',
    snapToReference: false,
    offsetToReference: false,
  };
  const pose = { B: { at: [5, 0, 0], rotation: turn('z', 90) } };
  const set = (change) =>
    run([{ kind: 'set-transform', entries: [{ ...entry, ...change }] }], pose).H;

  it.each([
    [{}, [5, 1, 0], [-1, 0, 0]],
    [{ method: 'TranslationOnly' }, [5, 1, 0], [1, 0, 0]],
    [{ method: 'RotationOnly' }, [0, 0, 1], [-1, 0, 0]],
    [{ method: 'NoSnapping' }, [1, 0, 1], [0, 1, 0]],
    [{ offsetSpace: 'Root' }, [1, 5, 0], [-1, 0, 0]],
    [{ snapToReference: true }, [1.5, 0, 0], [0, 1, 0]],
    [{ offsetToReference: true, offset: transform() }, [5, -0.5, 1], [0, 1, 0]],
  ])('with %j', (change, at, x) => expect(set(change)).toMatchObject({ at, x }));
});

describe('twist', () => {
  const output = {
    transform: 'H',
    axis: 'X',
    positiveScale: 0.5,
    negativeScale: 0.25,
    angleTrack: '',
  };
  const twist = (change = {}, frontAxis = 'X') => ({
    kind: 'twist',
    from: 'C',
    to: 'B',
    frontAxis,
    outputs: [{ ...output, ...change }],
  });

  it('scales the angle between the two by its sign', () => {
    const from = { rotation: turn('x', 20) };
    expect(run([twist()], { C: from, B: { rotation: turn('x', 80) } }).H.y).toEqual([
      0,
      COS30,
      0.5,
    ]);
    expect(run([twist()], { C: from, B: { rotation: turn('x', -100) } }).H.y).toEqual([
      0,
      COS30,
      -0.5,
    ]);
  });

  it('wraps past a half turn, and ignores swing', () => {
    expect(run([twist()], { B: { rotation: turn('x', 240) } }).H.y).toEqual([0, COS30, -0.5]);
    // 90° about z after 90° about x.
    expect(run([twist()], { B: { rotation: [0.5, 0.5, 0.5, 0.5] } }).H.y).toEqual([
      0,
      COS45,
      COS45,
    ]);
  });

  it('turns about the output joint’s own axis', () => {
    const pose = { A: { rotation: turn('x', 90) }, B: { rotation: turn('y', -60) } };
    // -30° about its z, which the parent has laid along -y.
    expect(run([twist({ axis: 'NegativeZ' }, 'NegativeY')], pose).H.x).toEqual([COS30, 0, -0.5]);
  });

  it('can measure from the reference pose', () => {
    const main = { ...MAIN, B: { parent: 'Root', rotation: turn('x', 30) } };
    const conventions = { twistAngle: 'from-reference' };
    expect(run([twist()], { B: { rotation: turn('x', 90) } }, { main, conventions }).H.y).toEqual([
      0,
      COS30,
      0.5,
    ]);
  });
});

const spline = {
  kind: 'spline',
  transform: 'H',
  start: 'Root',
  middle: 'B',
  end: 'C',
  progress: 0.25,
};

describe('spline', () => {
  it('lies on the quadratic curve', () => {
    expect(run([spline], SPREAD).H.at).toEqual([1.5, 0.5, 0]);
  });

  it('reads a track that the graph added', () => {
    const tracks = { kind: 'extend-tracks', tracks: [{ name: 'slide', value: 0.75 }] };
    expect(run([tracks, { ...spline, progress: { track: 'slide' } }], SPREAD).H.at).toEqual([
      1.5, 4.5, 0,
    ]);
  });
});

describe('bounce', () => {
  const bounce = (channels, change = {}, measure = 'PosX') => ({
    kind: 'bounce',
    start: 'C',
    end: 'B',
    offset: 0.1,
    multiplier: 0.2,
    negativeMultiplier: 0.4,
    delay: 0,
    driverTrack: '',
    transformOutputs: [
      {
        transform: 'H',
        parent: 'A',
        measure,
        multiplier: 2,
        channels: Object.entries(channels).map(([channel, multiplier]) => ({
          channel,
          multiplier,
        })),
      },
    ],
    trackOutputs: [],
    ...change,
  });
  // In C's space B is at (2, -1, 0), so the driven value is 0.5.
  const pose = { C: { at: [1, 0, 0], rotation: turn('z', 90) }, B: { at: [2, 2, 0] } };

  it('replaces channels in the parent’s space', () => {
    const turned = { ...pose, A: { rotation: turn('z', 90) } };
    const { H } = run([bounce({ PosX: 3, PosZ: 0.25, ScaleZ: 1.5 })], turned);
    expect(H).toMatchObject({ at: [0, 3, 0.25], z: [0, 0, 1.5] });
  });

  it('uses the other slope below zero', () => {
    expect(run([bounce({ PosY: 1 }, {}, 'PosY')], pose).H.at).toEqual([0, -0.6, 1]);
  });

  it('sets Euler angles and keeps the others', () => {
    const helpers = { ...HELPERS, H: { parent: 'A', rotation: turn('x', 90) } };
    const { H } = run([bounce({ RotZ: Math.PI / 2 })], pose, { helpers });
    expect(H).toMatchObject({ x: [0, 1, 0], y: [0, 0, 1] });
    const conventions = { bounceRotation: 'degrees-xyz' };
    expect(run([bounce({ RotZ: 90 })], pose, { helpers, conventions }).H).toMatchObject({
      x: [0, 0, 1],
      y: [-1, 0, 0],
    });
  });

  it('can measure the change of length', () => {
    // From 0.5 to 2.5: 0.1 + 0.2 × 2, doubled.
    const conventions = { bounceMeasure: 'distance' };
    expect(run([bounce({ PosX: 1 })], { B: { at: [0, 1.5, 2] } }, { conventions }).H.at).toEqual([
      1, 0, 1,
    ]);
  });

  it('drives a spline through a track', () => {
    const driver = bounce(
      {},
      { transformOutputs: [], trackOutputs: [{ track: 'slide', multiplier: 0.5 }] },
    );
    const { H } = run([driver, { ...spline, progress: { track: 'slide' } }], pose);
    expect(H.at).toEqual([0.8125, 0.75, 0]);
  });
});

describe('limit', () => {
  const limit = {
    kind: 'limit',
    transform: 'H',
    parent: '',
    limits: [{ max: 1 }, { min: -1 }, {}],
  };

  it('clamps the enabled bounds in the parent’s space', () => {
    // (3, 2, 0) is (2, -3, 0) to A.
    expect(run([point, limit], SPREAD).H.at).toEqual([1, 1, 0]);
    expect(run([point, { ...limit, parent: 'C' }], SPREAD).H.at).toEqual([1, 7, 0]);
  });
});

describe('scratch transforms', () => {
  const extend = (parent, at) => ({
    kind: 'extend-transforms',
    transforms: [{ name: 'S', parent, reference: transform({ at }) }],
  });
  const follow = { ...point, transform: 'Child', sources: ['S'], weights: [1] };

  it('hang from the parent as it is at that point of the chain', () => {
    expect(run([extend('H', [2, 0, 0]), point, follow], SPREAD).Child.at).toEqual([0, 2, 1]);
    expect(run([point, extend('H', [2, 0, 0]), follow], SPREAD).Child.at).toEqual([3, 4, 0]);
  });

  it('are shadowed by a later one of the same name', () => {
    expect(run([extend('H', [2, 0, 0]), extend('S', [0, 0, 5]), follow], SPREAD).Child.at).toEqual([
      0, 2, 6,
    ]);
  });
});

describe('a graph with faults', () => {
  it('notes an unknown node and runs the rest', () => {
    const { H, notes } = run([{ kind: 'unknown', className: 'animAnimNode_Novel' }, point], SPREAD);
    expect(H.at).toEqual([3, 2, 0]);
    expect(notes).toMatchObject([
      { code: 'graph-unknown-node', message: expect.stringContaining('1 × animAnimNode_Novel') },
    ]);
  });

  it('leaves out a node that names what the rig lacks', () => {
    const { H, notes } = run([{ ...point, sources: ['B', 'Absent'] }], SPREAD);
    expect(H.at).toEqual([0, 0, 1]);
    expect(notes).toMatchObject([
      { code: 'graph-missing-name', message: expect.stringContaining('Absent') },
    ]);
  });

  it('restores a joint that stops being finite', () => {
    expect(run([{ ...point, weights: [Infinity, 0] }], SPREAD).H.at).toEqual([0, 0, 1]);
  });

  it('does not run a simulation', () => {
    const dangle = { kind: 'unknown', className: 'animAnimNode_Dangle' };
    const { H, notes } = run([dangle, point], SPREAD);
    expect([H.at, notes[0].code]).toEqual([[0, 0, 1], 'graph-not-run']);
  });
});

it('carries a rig mod’s joint scale through the constraints', () => {
  const helpers = { ...HELPERS, H: { ...HELPERS.H, scale: [1, 1.5, 1] } };
  const orient = { kind: 'orient', transform: 'H', sources: ['B'], weights: [], weight: 1 };
  expect(run([point, orient], { B: { rotation: turn('x', 90) } }, { helpers }).H.y).toEqual([
    0, 0, 1.5,
  ]);
});
