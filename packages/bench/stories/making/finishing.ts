import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { counted, millimetres } from '../../src/ui/index.js';
import {
  around,
  builtPart,
  clippingChange,
  clippingControl,
  codesOf,
  defineRule,
  difference,
  findBuilt,
  genderControl,
  JACKET,
  JEANS,
  jointsUsed,
  layersTable,
  longestMove,
  notesTable,
  oneOf,
  type Picture,
  poseLines,
  printed,
  reasons,
  SHOES,
  showsThrough,
} from '../frame/index.js';
import { ADD_ON, mounted } from './jobs.js';

const SHIRT = sampleItem('draft_shirt_mustard');
const SKIRT = sampleItem('draft_skirt_teal');

export const supportKeys = defineRule({
  statement:
    'A mesh fresh from a modeller has no garment support, so no jacket can squeeze it. `addSupport` gives each vertex an offset toward the body, with its weight and cap, and leaves the visible mesh as it is.',
  basis: {
    file: 'the game’s own keys, which it imitates',
    ours: 'the wrap; the game has not yet loaded one',
  },
  controls: { gender: genderControl, paint: clippingControl },
  framing: ['torso', { azimuth: -150, elevation: 6 }],
  shots({ gender, paint }) {
    const order = { job: 'addSupport', mods: ['draft'] } as const;
    const [draft, finished] = [mounted(order, ['draft']), mounted(order, ['draft', ADD_ON])];
    const look = { gender, wear: [SHIRT, JACKET, JEANS] };
    return [
      { caption: 'Without support', look, mod: draft, paint, measure: true },
      { caption: 'With support', look, mod: finished, paint, measure: true },
    ];
  },
  explain: ([before, after]) => ({
    verdict: `The jacket now moves the shirt by up to ${millimetres(longestMove(after, SHIRT))} mm, which takes the clipping ${clippingChange(before, after)}. Worn alone, the shirt looks as it did.`,
    details: [before, after].map(showsThrough),
    tables: [layersTable(after), notesTable(before.notes)],
    lines: [
      findBuilt('shirt', SHIRT),
      printed('shirt.fit.movedVertices', builtPart(after, SHIRT)!.fit!.movedVertices),
    ],
  }),
  async check([before, after]) {
    await expect(codesOf(before.notes)).toEqual(['support-missing']);
    await expect(after.notes).toEqual([]);
    await expect(after.clipping!.visibleArea).toBeLessThan(before.clipping!.visibleArea / 10);
    await expect(difference(before, after)).toBeGreaterThan(0.005);
  },
});

const skirtJoints = (picture: Picture): string[] =>
  jointsUsed(builtPart(picture, SKIRT)!).map((joint) => picture.figure.skeleton.names[joint]);

export const weights = defineRule({
  statement:
    'This skirt is skinned to the hips alone, so the legs walk through it. `addWeights` copies the body’s weights where cloth lies near the skin and faces the same way, and fills in the rest smoothly, so a hem does not split between the legs.',
  basis: { ours: 'the transfer; the game has not yet loaded one' },
  controls: {
    clip: oneOf('Clip', { stride: 'Stride', crouch: 'Crouch' }),
    gender: genderControl,
    paint: clippingControl,
  },
  framing: ({ clip }) => [
    around([0, 0.05, clip === 'crouch' ? 0.58 : 0.64], 0.9, 1.3),
    { azimuth: clip === 'crouch' ? -95 : -62, elevation: 6 },
  ],
  shots({ clip, gender, paint }) {
    const order = { job: 'addWeights', mods: ['draft'] } as const;
    // The fit is off, so that nothing hides the skin that pokes through.
    const look = { gender, wear: [SKIRT, SHOES], fit: 'off' } as const;
    const shot = { look, pose: { clip, seconds: 0 }, paint, measure: true };
    return [
      { ...shot, caption: 'On the hips alone', mod: mounted(order, ['draft']) },
      { ...shot, caption: 'With the body’s weights', mod: mounted(order, ['draft', ADD_ON]) },
    ];
  },
  explain: (pictures) => ({
    verdict: `The skirt now follows ${counted(skirtJoints(pictures[1]).length, 'joint')}, which takes the clipping in this pose ${clippingChange(pictures[0], pictures[1])}.`,
    details: pictures.map(showsThrough),
    tables: [
      reasons('What moves the skirt', pictures, {
        Skirt: (_, at) => ['Before', 'After'][at],
        Joints: (one) => skirtJoints(one).toSorted().join(', '),
      }),
    ],
    lines: [
      findBuilt('skirt', SKIRT),
      printed('skirt.binding.joints.length', builtPart(pictures[1], SKIRT)!.binding.joints.length),
      ...poseLines(pictures[1].shot.pose!),
      'const { visibleArea } = measureFigure(figure, { poser });',
    ],
  }),
  async check([before, after]) {
    await expect(skirtJoints(before)).toEqual(['Hips']);
    await expect(skirtJoints(after)).toEqual(expect.arrayContaining(['LeftUpLeg', 'RightUpLeg']));
    await expect(after.clipping!.visibleArea).toBeLessThan(before.clipping!.visibleArea / 4);
    await expect(difference(before, after)).toBeGreaterThan(0.005);
  },
});
