import { buildFigure, createPoser, RigError, skinChunk } from '@v/rig';
import { describe, expect, it } from 'vitest';
import {
  animationOf,
  clipOf,
  jointOf,
  meshOf,
  rigOf,
  rounded,
  sceneOf,
  sheet,
  skeletonFigure,
  turn,
} from '@v/test-support/figures';

const JOINTS = {
  Root: {},
  Hips: { parent: 'Root', at: [0, 0, 1] },
  Spine3: { parent: 'Hips', at: [0, 0, 0.4] },
  Head: { parent: 'Spine3', at: [0, 0, 0.3] },
  RightArm: { parent: 'Spine3', at: [0.2, 0, 0] },
  RightForeArm: { parent: 'RightArm', at: [0.3, 0, 0] },
};
const rig = rigOf(JOINTS);
const raiseArm = clipOf(rig, [['RightArm', 'rotation', [[0, ...turn('y', -90)]]]]);

describe('clips', () => {
  const clip = clipOf(
    rig,
    [
      [
        'Hips',
        'translation',
        [
          [0.5, 0, 0, 1],
          [1, 2, 0, 1],
          [2, 2, 4, 1],
        ],
      ],
      [
        'Hips',
        'rotation',
        [
          [0, ...turn('z', 0)],
          [2, ...turn('z', 120).map((part) => -part)],
        ],
      ],
    ],
    { duration: 2 },
  );
  const figure = skeletonFigure(animationOf(rig, [clip]));
  const hipsAt = (poser, seconds) => (poser.pose('clip', seconds), jointOf(figure, poser, 'Hips'));

  it('scrub to any time in any order, hold before the first key, and loop', () => {
    const poser = createPoser(figure);
    expect([1.5, 0.75, 0.1, 2, 2.75, -0.5, NaN].map((time) => hipsAt(poser, time).at)).toEqual([
      [2, 2, 1],
      [1, 0, 1],
      [0, 0, 1],
      [2, 4, 1],
      [1, 0, 1],
      [2, 2, 1],
      [0, 0, 1],
    ]);
    expect(hipsAt(poser, 0.5).x).toEqual([0.866, 0.5, 0]);
  });

  it('give way to the exact bind pose when off', () => {
    const poser = createPoser(figure);
    poser.pose('clip', 1);
    poser.pose(null);
    expect(poser.matrices).toEqual(figure.skeleton.rest);
    const binding = { joints: Uint16Array.of(1), inverseBindMatrices: new Float32Array(16) };
    expect([...poser.skinMatrices({ binding })]).toEqual([
      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
    ]);
  });

  it('are refused by a name that V lacks, with the ones that V has', () => {
    const pose = () => createPoser(figure).pose('dance');
    expect(pose).toThrow(RigError);
    expect(pose).toThrow('There is no clip named "dance". This V has clip.');
  });

  it('add to the reference pose when additive', () => {
    const turned = rigOf({
      Root: {},
      Hips: { parent: 'Root', at: [0, 0, 1], rotation: turn('z', 90), scale: [2, 2, 2] },
    });
    const rows = [
      ['Hips', 'translation', [[0, 1, 0, 0]]],
      ['Hips', 'rotation', [[0, ...turn('x', 90)]]],
      ['Hips', 'scale', [[0, 1.5, 1, 1]]],
    ];
    const added = skeletonFigure(animationOf(turned, [clipOf(turned, rows, { additive: true })]));
    const poser = createPoser(added);
    poser.pose('clip');
    expect(jointOf(added, poser, 'Hips')).toMatchObject({
      at: [1, 0, 1],
      x: [0, 3, 0],
      y: [0, 0, 2],
    });
  });

  it('of another rig meet the main joints by name', () => {
    const other = rigOf({
      Root: {},
      Camera: { parent: 'Root', at: [0, 1, 0] },
      Hips: { parent: 'Camera' },
    });
    const clips = [clipOf(other, [['Hips', 'translation', [[0, 0, 0, 2]]]])];
    const mixed = skeletonFigure({ ...animationOf(rig), clipSets: [{ rig: other, clips }] });
    const poser = createPoser(mixed);
    poser.pose('clip');
    expect(jointOf(mixed, poser, 'Head').at).toEqual([0, 1, 2.7]);
  });
});

it('takes idle for the clip that V idles in, whatever its name', () => {
  const clips = [{ ...raiseArm, name: 'UI_full_shot' }];
  const figure = skeletonFigure({ ...animationOf(rig, clips), idle: 'UI_full_shot' });
  const [byName, byIdle] = [createPoser(figure), createPoser(figure)];
  byName.pose('UI_full_shot');
  byIdle.pose('idle');
  expect(byIdle.matrices).toEqual(byName.matrices);
  expect(byIdle.matrices).not.toEqual(figure.skeleton.rest);
});

/** Where the first vertex of a one-point part goes when the right arm is raised. */
function follow(at, { joint, helpers = [], options, attachment, clip = raiseArm }) {
  const mesh = joint
    ? meshOf([sheet({ at, size: 0, joint: 0 })], { [joint]: at })
    : meshOf([sheet({ at, size: 0 })]);
  const figure = buildFigure(
    ...sceneOf({ i1_part: { mesh, attachment } }, { animation: animationOf(rig, [clip], helpers) }),
  );
  const poser = createPoser(figure, options);
  poser.pose('clip');
  const [part] = figure.parts;
  const { positions } = skinChunk(part.chunks[0], poser.skinMatrices(part));
  return { to: rounded(positions.subarray(0, 3)), codes: figure.notes.map(({ code }) => code) };
}

describe('a joint that nothing drives', () => {
  const underArm = [0.25, 0, 1.35];
  const withArm = [0.25, 0, 1.45];

  it('follows its ancestor in any rig', () => {
    const helpers = [
      { name: 'face', rig: rigOf({ ...JOINTS, fin: { parent: 'Spine3', at: [0.25, 0, -0.05] } }) },
    ];
    expect(follow(underArm, { joint: 'fin', helpers }).to).toEqual(underArm);
    expect(follow(underArm, { joint: 'fin', helpers, options: { helpers: 'nearest' } }).to).toEqual(
      withArm,
    );
  });

  it('follows the ancestor that the game gives it when no rig has it', () => {
    expect(follow(underArm, { joint: 'r_latissimusDorsi_mscl_JNT' }).to).toEqual(underArm);
  });

  it('else follows the nearest segment', () => {
    expect(follow(underArm, { joint: 'fin' })).toEqual({ to: withArm, codes: [] });
  });

  it('else stays, with a note', () => {
    expect(follow([0, 0, 0.5], { joint: 'tail' })).toEqual({
      to: [0, 0, 0.5],
      codes: ['stranded-joints'],
    });
  });
});

describe('a part without a skin', () => {
  it('is bound whole to the bone nearest its centre', () => {
    expect(follow([0.6, 0, 1.4], {})).toEqual({ to: [0.2, 0, 1.8], codes: ['rigid-part'] });
  });

  it('keeps its place on the head as a piercing', () => {
    const clip = clipOf(rig, [['Head', 'rotation', [[0, ...turn('z', 90)]]]]);
    expect(follow([0.07, 0, 1.72], {}).to).toEqual([0.07, 0, 1.72]);
    expect(follow([0.07, 0, 1.72], { clip }).to).toEqual([0, 0.07, 1.72]);
  });

  it('hangs from the slot that its component names', () => {
    const placements = [
      { position: [0.1, 0, 0], orientation: turn('z', 90) },
      { position: [0.05, 0, 0], orientation: [0, 0, 0, 1] },
    ];
    const attachment = { bone: 'RightForeArm', placements, scale: [2, 2, 2] };
    // (0.01, 0, 0) doubles, gains 0.05, turns to y, gains 0.1 in x; then the arm stands it up.
    expect(follow([0.01, 0, 0], { attachment })).toEqual({ to: [0.2, 0.07, 1.8], codes: [] });
  });
});

it('skins with all eight influences', () => {
  const matrices = Float32Array.from(
    Array.from({ length: 8 }, (_, joint) => [
      0,
      1,
      0,
      0,
      -1,
      0,
      0,
      0,
      0,
      0,
      1,
      0,
      0,
      0,
      2 ** joint,
      1,
    ]).flat(),
  );
  const skin = {
    influences: 8,
    joints: Uint16Array.of(0, 1, 2, 3, 4, 5, 6, 7),
    weights: new Float32Array(8).fill(1 / 8),
  };
  const chunk = { positions: Float32Array.of(1, 0, 0), normals: Float32Array.of(1, 0, 0), skin };
  const { positions, normals } = skinChunk(chunk, matrices);
  expect([rounded(positions), rounded(normals)]).toEqual([
    [0, 1, 255 / 8],
    [0, 1, 0],
  ]);
});
