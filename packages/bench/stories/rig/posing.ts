import { createPoser, type FigurePart, type Poser, skinChunk } from '@v/rig';
import { SAMPLE_OUTFIT } from '@v/sample';
import { expect } from 'storybook/test';
import { counted, millimetres } from '../../src/ui/index.js';
import {
  amount,
  around,
  builtPart,
  code,
  codesOf,
  defineRule,
  difference,
  editChunks,
  genderControl,
  GLASSES,
  JACKET,
  JEANS,
  jointsUsed,
  notesTable,
  oneOf,
  onOff,
  type Picture,
  type Pose,
  poseLines,
  reasons,
  SHIRT,
} from '../frame/index.js';

const MATRIX_FLOATS = 16;

function posed({ figure, shot: { pose } }: Picture): Poser {
  const poser = createPoser(figure, { helpers: pose?.helpers });
  poser.pose(pose?.clip ?? null, pose?.seconds);
  return poser;
}

const skinLines = (pose: Pose): string[] => [
  ...poseLines(pose),
  'const matrices = poser.skinMatrices(figure.parts[0]);',
];

const clipControl = oneOf('Clip', { arms_up: 'Arms up', crouch: 'Crouch' });
const timeControl = amount('Time', 2, { max: 4, step: 0.1, unit: ' s' });

const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;

export const idle = defineRule({
  statement:
    'Meshes are modelled in an A pose, and the player’s rig and clips move them by joint name. Clothes are fitted once, in that bind pose, and are then skinned to the same skeleton as the body.',
  basis: { file: 'rigs and clips', ours: 'fitting before posing' },
  controls: {
    clip: oneOf('Clip', { idle: 'Idle', stride: 'Stride', crouch: 'Crouch', arms_up: 'Arms up' }),
    playing: onOff('Play', !prefersStillness && import.meta.env.MODE !== 'test'),
    seconds: amount('Hold at', 0, { max: 8, step: 0.1, unit: ' s' }),
    gender: genderControl,
  },
  framing: ({ clip }) => [
    clip === 'arms_up' ? around([0, 0, 1.05], 1.1, 2.1) : around([0, 0, 0.9], 1.1, 1.8),
  ],
  shots({ gender, ...pose }) {
    const look = { gender, wear: SAMPLE_OUTFIT };
    return [
      { caption: 'Bind pose', look },
      { caption: `The clip \`${pose.clip}\``, look, pose },
    ];
  },
  explain([, moving], { playing, seconds }) {
    const poser = posed(moving);
    const joints = counted(poser.matrices.length / MATRIX_FLOATS, 'joint');
    return {
      verdict: `One skeleton of ${joints} carries all ${moving.figure.parts.length} parts. Posing changes matrices only, so nothing is fitted again.`,
      details: ['As the meshes are stored', playing ? 'Playing' : `Held at ${seconds} s`],
      tables: [
        reasons('Clips of the player entity', poser.clips, {
          Name: ({ name }) => code(name),
          '#Length': ({ duration }) => `${duration.toFixed(1)} s`,
          '': ({ name }) => (name === poser.idle ? 'Plays when none is picked' : ''),
        }),
        reasons(
          'Clothes on the skeleton',
          moving.figure.parts.filter(({ planned }) => planned.section === 'item'),
          {
            Component: ({ planned }) => code(planned.component),
            '#Joints': ({ binding }) => binding.joints.length,
          },
        ),
      ],
      lines: skinLines(moving.shot.pose!),
    };
  },
  async check([bind, start], set) {
    await expect(posed(start).idle).toBe('UI_full_shot');
    await expect(difference(bind, start)).toBeGreaterThan(0.02);
    const [, later] = await set({ seconds: 3 });
    await expect(posed(later).matrices).not.toEqual(posed(start).matrices);
    await expect(builtPart(later, JACKET)!.key).toBe(builtPart(bind, JACKET)!.key);
  },
});

/** How far apart two posers put the skin, part by part, in metres. */
function gaps(first: Picture, second: Picture): { part: FigurePart; gap: number }[] {
  const posers = [posed(first), posed(second)];
  return first.figure.parts.map((part) => {
    let gap = 0;
    for (const chunk of part.chunks) {
      const [a, b] = posers.map((poser) => skinChunk(chunk, poser.skinMatrices(part)).positions);
      for (let at = 0; at < a.length; at += 3) {
        gap = Math.max(
          gap,
          Math.hypot(a[at] - b[at], a[at + 1] - b[at + 1], a[at + 2] - b[at + 2]),
        );
      }
    }
    return { part, gap };
  });
}

const widest = (all: ReturnType<typeof gaps>): number => Math.max(...all.map(({ gap }) => gap));

export const graph = defineRule({
  statement:
    'Clips key only the main rig, and a deformation graph solves the helper joints that keep shoulders, elbows and knees round. Without a graph each helper rides the nearest segment of the main rig, and the skin pinches there.',
  basis: { file: 'the graph’s nodes', ours: 'how they are evaluated' },
  controls: { clip: clipControl, seconds: timeControl, gender: genderControl },
  framing: ({ clip }) =>
    clip === 'arms_up'
      ? [around([0, 0, 1.56], 0.5, 0.5), { azimuth: -12, elevation: 4 }]
      : [around([0, 0, 0.52], 0.7, 0.7), { azimuth: -70, elevation: 6 }],
  shots: ({ gender, ...pose }) => [
    { caption: 'Nearest segment', look: { gender }, pose: { ...pose, helpers: 'nearest' } },
    { caption: 'Deformation graph', look: { gender }, pose: { ...pose, helpers: 'graph' } },
  ],
  explain([nearest, solved]) {
    const apart = gaps(nearest, solved).filter(({ gap }) => gap > 1e-4);
    return {
      verdict: `The same clip at the same time: the two put the skin up to ${millimetres(Math.max(0, widest(apart)))} mm apart.`,
      details: ['Helpers move with one bone', 'Helpers share the bend and the twist'],
      tables: [
        reasons('Where the two differ', apart, {
          Component: ({ part }) => code(part.planned.component),
          '#By up to': ({ gap }) => `${millimetres(gap)} mm`,
        }),
        notesTable(posed(solved).notes),
      ],
      lines: skinLines(solved.shot.pose!),
    };
  },
  async check([nearest, solved]) {
    await expect(posed(solved).notes).toEqual([]);
    await expect(widest(gaps(nearest, solved))).toBeGreaterThan(0.01);
    await expect(difference(nearest, solved)).toBeGreaterThan(0.003);
  },
});

const RIGID_ITEMS = { jacket: JACKET, jeans: JEANS, glasses: GLASSES };

export const rigid = defineRule({
  statement:
    'A mesh with no skin cannot bend, so all of it follows one bone: that of its component’s slot, or else the one nearest its centre. That suits a piercing or glasses, and gives away a garment that lost its weights.',
  basis: { file: 'slots on the player entity', ours: 'the nearest bone' },
  controls: {
    item: oneOf('Strip the skin from', { jacket: 'Jacket', jeans: 'Jeans', glasses: 'Glasses' }),
    clip: clipControl,
    seconds: timeControl,
  },
  framing: ({ clip }) => [
    clip === 'arms_up' ? around([0, 0, 1.48], 0.9, 1.14) : around([0, 0, 0.75], 0.9, 1.5),
  ],
  shots({ item, ...pose }) {
    const look = {
      wear: [SHIRT, JACKET, JEANS, GLASSES],
      choices: { piercings: 'On' },
      removeHidden: false,
    };
    const edit = editChunks(RIGID_ITEMS[item], 'skin: undefined', () => ({ skin: undefined }));
    return [
      { caption: 'Skinned', look, pose },
      { caption: `The ${item} with no skin`, look, pose, edit },
    ];
  },
  explain(pictures, { item }) {
    const { figure, notes, shot } = pictures[1];
    const follows = (part: FigurePart): string => {
      const joints = jointsUsed(part);
      return joints.length === 1
        ? `${figure.skeleton.names[joints[0]]} alone`
        : counted(joints.length, 'joint');
    };
    const parts = figure.parts.filter(({ planned }) => planned.layer === 'garment');
    return {
      verdict: `Without a skin, the whole mesh moves as one solid piece with ${follows(builtPart(pictures[1], RIGID_ITEMS[item])!)}.`,
      details: pictures.map(
        (one) =>
          `Follows ${counted(jointsUsed(builtPart(one, RIGID_ITEMS[item])!).length, 'joint')}`,
      ),
      tables: [
        reasons('What moves each part', parts, {
          Component: ({ planned }) => code(planned.component),
          Skin: ({ chunks }) => (chunks[0].source.skin ? 'Yes' : 'None'),
          Follows: follows,
        }),
        notesTable(notes),
      ],
      lines: skinLines(shot.pose!),
    };
  },
  async check([skinned, solid]) {
    const bones = (picture: Picture, owner: string): string[] =>
      jointsUsed(builtPart(picture, owner)!).map((joint) => picture.figure.skeleton.names[joint]);
    await expect(bones(skinned, 'piercings_01')).toEqual(['Head']);
    await expect(bones(skinned, JACKET).length).toBeGreaterThan(5);
    await expect(bones(solid, JACKET)).toEqual([expect.stringMatching(/^Spine/)]);
    await expect(codesOf(solid.notes)).toContain('rigid-part');
    await expect(difference(skinned, solid)).toBeGreaterThan(0.02);
  },
});
