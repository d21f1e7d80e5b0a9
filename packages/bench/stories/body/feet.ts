import { feetState, hasChunk, type Part } from '@v/body-plan';
import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import {
  code,
  defineRule,
  difference,
  genderControl,
  literal,
  oneOf,
  type Picture,
  printed,
  reasons,
  SHOES,
  why,
} from '../frame/index.js';

const FOOTWEAR = {
  heels: {
    label: 'Heels: HighHeels',
    item: sampleItem('demo_heels_oxblood'),
    tags: ['HighHeels'],
    verdict: '`HighHeels` masks the body’s lower legs, and the heels bring a pair of their own.',
  },
  flats: {
    label: 'Flats: FlatShoes',
    item: sampleItem('demo_flats_black'),
    tags: ['FlatShoes'],
    verdict: '`FlatShoes` masks the body’s lower legs, and the flats bring a pair of their own.',
  },
  slippers: {
    label: 'Slippers: force_FlatFeet',
    item: sampleItem('demo_slippers_ivory'),
    tags: ['force_FlatFeet'],
    verdict: '`force_FlatFeet` keeps the bare, flat feet, so the slippers need bring none.',
  },
  trainers: {
    label: 'Trainers: no tag',
    item: SHOES,
    tags: [],
    verdict: 'Untagged footwear swaps the flat feet for the body’s lifted ones.',
  },
};
type Footwear = keyof typeof FOOTWEAR;

/** The calves are the first chunk of a pair of lower legs, and this one of the whole body. */
const BODY_CALVES = 5;

/** The parts that draw V's lower legs. */
const legsOf = ({ plan }: Picture): Part[] =>
  plan.parts.filter(({ component, chunkMask }) =>
    component.startsWith('l0_')
      ? hasChunk(chunkMask, 0)
      : component.endsWith('__full') && hasChunk(chunkMask, BODY_CALVES),
  );

export const feet = defineRule({
  statement:
    'A feminine V has flat feet when barefoot, and lifted ones in footwear. Footwear tagged `HighHeels` or `FlatShoes` masks the lower legs of either body, and must bring its own.',
  basis: { source: 'ArchiveXL’s feet states', ours: 'only visible footwear counts' },
  controls: {
    footwear: oneOf(
      'Footwear',
      Object.fromEntries(
        Object.entries(FOOTWEAR).map(([key, { label }]) => [key, label]),
      ) as Record<Footwear, string>,
    ),
    gender: genderControl,
  },
  framing: [
    { min: [0.08, -0.16, 0], max: [0.17, 0.15, 0.3] },
    { azimuth: 78, elevation: 5 },
  ],
  shots({ footwear, gender }) {
    const { item } = FOOTWEAR[footwear];
    const look = { gender, wear: [item] };
    return [
      { caption: 'Barefoot', look: { gender } },
      { caption: `Inside the ${footwear}`, look: { ...look, fit: 'off' }, unseen: [item] },
      { caption: `In ${footwear}`, look },
    ];
  },
  explain(pictures, { footwear, gender }) {
    const [bare, , shod] = pictures;
    const { item, tags, verdict } = FOOTWEAR[footwear];
    const keepsHisOwn = gender === 'male' && legsOf(shod)[0].owner !== item;
    return {
      verdict: keepsHisOwn
        ? 'A masculine V has no feet states, so his body goes on drawing his feet.'
        : verdict,
      details: pictures.map((one) => `Legs from \`${legsOf(one)[0].owner}\``),
      tables: [
        reasons('Feet states', [bare, shod], {
          Picture: ({ shot }) => shot.caption,
          '{feet}': ({ plan }) => code(plan.feet || 'empty'),
          'Lower legs': (one) => code(legsOf(one)[0].component),
          Why: (one) => why(feetState(gender, one === shod ? tags : undefined).reason),
        }),
      ],
      lines: [
        printed("plan.feet || 'empty'", shod.plan.feet || 'empty'),
        printed(
          `feetState(${literal(gender)}, ${literal(tags)}).group`,
          String(feetState(gender, tags).group),
        ),
      ],
    };
  },
  async check([bare, inside, heels], set) {
    const legs = (picture: Picture): string[] =>
      picture.drawn.parts
        .map(({ planned }) => planned)
        .filter(({ id }) => legsOf(picture).some((part) => part.id === id))
        .map(({ owner }) => owner);
    await expect([bare.plan.feet, heels.plan.feet]).toEqual(['Flat', 'HighHeels']);
    await expect([bare, inside, heels].map(legs)).toEqual([
      ['flat_feet'],
      [FOOTWEAR.heels.item],
      [FOOTWEAR.heels.item],
    ]);
    await expect(difference(bare, inside)).toBeGreaterThan(0.01);
    const [, , lifted] = await set({ footwear: 'trainers' });
    await expect([lifted.plan.feet, legs(lifted)]).toEqual(['Lifted', ['lifted_feet']]);
    const [, his] = await set({ footwear: 'flats', gender: 'male' });
    await expect([his.plan.feet, legs(his)]).toEqual(['', [FOOTWEAR.flats.item]]);
  },
});
