import { expect } from 'storybook/test';
import { counted, millimetres } from '../../src/ui/index.js';
import {
  around,
  builtPart,
  code,
  defineRule,
  difference,
  findPart,
  genderControl,
  longestMove,
  oneOf,
  partOf,
  type Picture,
  printed,
  reasons,
  SKIN,
  toneControl,
} from '../frame/index.js';

const moved = (picture: Picture, owner: string): string =>
  `${millimetres(longestMove(picture, owner))} mm`;

const SCARS = { Chest: 'body_scars_01', Abdomen: 'body_scars_02' };

export const scars = defineRule({
  statement:
    'All body scars are chunks of one decal mesh, and each choice masks away the others. The decal takes V’s skin tone through the link, and has the body’s breast keys, so it stays on the skin.',
  basis: { file: 'the scar options and their masks' },
  controls: {
    scar: oneOf('Scar', ['Chest', 'Abdomen']),
    tone: toneControl('02_ca_limestone'),
    gender: genderControl,
  },
  framing: ({ scar, gender }) => {
    const z = (scar === 'Chest' ? 1.43 : 1.19) - (gender === 'male' ? 0.04 : 0);
    return [around([0.03, 0.05, z], 0.24), { azimuth: 14, elevation: 8 }];
  },
  shots({ scar, tone, gender }) {
    const plain = { skin_color: tone };
    const choices = { ...plain, body_scars: scar };
    const shots = [
      { caption: 'No scar', look: { gender, choices: plain } },
      { caption: 'With the scar', look: { gender, choices } },
    ];
    if (gender === 'male') return shots;
    return [
      ...shots,
      {
        caption: 'And the big breast shape',
        look: { gender, choices: { ...choices, breast: 'Big' } },
      },
    ];
  },
  explain(pictures, { scar }) {
    const [owner, last] = [SCARS[scar], pictures.at(-1)!];
    const { component, meshAppearance, chunkMask } = partOf(last, owner);
    return {
      verdict: `\`${owner}\` draws chunk ${builtPart(last, owner)!.chunks[0].index} of \`${component}\`.`,
      details: pictures.map((one, at) =>
        at === 0 ? 'The switcher is off' : `The scar moves ${moved(one, owner)}`,
      ),
      tables: [
        reasons('The scar', [owner], {
          Option: code,
          Appearance: () => code(meshAppearance),
          'Chunk mask': () => code(chunkMask),
        }),
      ],
      lines: [findPart('scar', owner), printed('scar.chunkMask', chunkMask)],
    };
  },
  async check([plain, scarred, big]) {
    await expect(builtPart(scarred, SCARS.Chest)!.chunks.map(({ index }) => index)).toEqual([0]);
    await expect(difference(plain, scarred)).toBeGreaterThan(0.001);
    await expect(longestMove(big, SCARS.Chest)).toBeGreaterThan(0.001);
  },
});

const HEAD = 'skin_type_01';
const shapeControl = (label: string, initial: 'Shape 1' | 'Shape 2') =>
  oneOf(label, { Default: 'None', 'Shape 1': 'First', 'Shape 2': 'Second' }, initial);

export const facialShapes = defineRule({
  statement:
    'Each facial choice is a shape key, applied at full weight to every mesh that has a key of that name. The head and the eyes have them; the body has none, and never follows.',
  basis: { file: 'the five regions and their keys' },
  controls: {
    eyes: shapeControl('Eyes', 'Shape 2'),
    nose: shapeControl('Nose', 'Shape 2'),
    mouth: shapeControl('Mouth', 'Shape 1'),
    jaw: shapeControl('Jaw', 'Shape 1'),
    ear: shapeControl('Ears', 'Shape 2'),
    gender: genderControl,
  },
  framing: [around([0, 0.02, 1.64], 0.22, 0.34), { azimuth: -24, elevation: 3 }],
  shots({ gender, ...shapes }) {
    const look = { gender, choices: { hairstyle: 'Bald', ...shapes } };
    return [
      { caption: 'No shapes', look: { gender, choices: { hairstyle: 'Bald' } } },
      { caption: 'With your shapes', look },
      { caption: 'What they move', look, paint: 'moved' },
    ];
  },
  explain: ([, shaped]) => ({
    verdict: `The head moves by up to ${moved(shaped, HEAD)}, and the body by ${moved(shaped, SKIN)}.`,
    details: [
      'As the mesh is stored',
      counted(shaped.plan.morphs.length, 'shape key'),
      'The head and eyes only',
    ],
    tables: [
      reasons('Who takes the shapes', [HEAD, 'eyes_color', SKIN], {
        Component: (owner) => code(partOf(shaped, owner).component),
        '#Moves by up to': (owner) => moved(shaped, owner),
      }),
      reasons('Shape keys applied', shaped.plan.morphs, { Key: code }),
    ],
    lines: [printed("plan.morphs.join(' ') || 'none'", shaped.plan.morphs.join(' ') || 'none')],
  }),
  async check([plain, shaped]) {
    await expect(shaped.plan.morphs).toEqual([
      'h021_eyes',
      'h022_nose',
      'h013_mouth',
      'h014_jaw',
      'h025_ear',
    ]);
    await expect(longestMove(shaped, 'eyes_color')).toBeGreaterThan(0.001);
    await expect(longestMove(shaped, SKIN)).toBe(0);
    await expect(difference(plain, shaped)).toBeGreaterThan(0.005);
  },
});
