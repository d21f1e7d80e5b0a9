import { SAMPLE_OUTFIT, sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { badge, counted } from '../../src/ui/index.js';
import {
  BOOTS,
  builtPart,
  defineRule,
  difference,
  genderControl,
  JACKET,
  JEANS,
  layersTable,
  NO_MORPH_RULES,
  oneOf,
  printed,
  reasons,
  SHIRT,
  SHOES,
} from '../frame/index.js';
import { BASES } from '../frame/rule.js';
import { guide } from './guide.js';

const MEANINGS: Record<keyof typeof BASES, string> = {
  source: 'The source of ArchiveXL or EquipmentEx, or the game’s scripts as modders report them',
  file: 'Real creator resources, saves and mods',
  wiki: 'The Cyberpunk 2077 Modding Docs',
  ours: 'This project’s choice, where the engine’s behaviour is unpublished',
};

export const introduction = defineRule({
  title: 'What does V look like, and why?',
  statement:
    'These packages turn Cyberpunk 2077’s files, mods, creator choices and clothes into a dressed V, and give a reason for every decision. Each story runs one rule on a small stand-in game, so you need no copy of the real one.',
  basis: {},
  lead: guide,
  controls: {
    gender: genderControl,
    jacket: oneOf('Jacket', { oxblood: 'Red', black: 'Black', tan: 'Tan' }),
    footwear: oneOf('Footwear', { boots: 'Boots', shoes: 'Trainers' }),
  },
  framing: ['body'],
  shots({ gender, jacket, footwear }) {
    const coat = jacket === 'oxblood' ? JACKET : sampleItem('Jacket', jacket);
    const look = { gender, wear: [SHIRT, coat, JEANS, footwear === 'boots' ? BOOTS : SHOES] };
    return [
      {
        caption: 'The plan',
        look: { ...look, fit: 'off', morphRules: NO_MORPH_RULES },
        paint: 'layers',
      },
      { caption: 'The figure', look, paint: 'layers' },
      { caption: 'The picture', look, pose: { clip: 'idle', seconds: 0 } },
    ];
  },
  explain: ([, fitted]) => ({
    verdict:
      'A first example: four item records go in, and the call below makes this V. Change a control, and the code follows.',
    details: [
      `${counted(fitted.plan.parts.length, 'part')}, as they are stored`,
      'Morphed and layered',
      'Posed and shaded',
    ],
    tables: [
      layersTable(fitted),
      reasons(
        'Each rule names its basis. None has been compared with the running game.',
        Object.entries(MEANINGS),
        {
          Basis: ([kind]) =>
            badge(BASES[kind as keyof typeof BASES], kind === 'ours' ? 'warning' : 'accent'),
          Meaning: ([, meaning]) => meaning,
        },
      ),
    ],
    lines: [
      printed('plan.parts.length', fitted.plan.parts.length),
      '',
      "const viewer = createViewer(document.querySelector('canvas'));",
      'await viewer.show(figure);',
      "viewer.play('idle');",
    ],
  }),
  async check([planned, fitted, picture]) {
    await expect(picture.plan.items.map(({ id }) => id).toSorted()).toEqual(
      SAMPLE_OUTFIT.toSorted(),
    );
    await expect([...picture.notes, ...picture.drawn.notes]).toEqual([]);
    await expect(picture.drawn.parts).toHaveLength(picture.plan.parts.length);
    await expect(builtPart(fitted, SHIRT)!.fit!.movedVertices).toBeGreaterThan(0);
    await expect(difference(planned, fitted)).toBeGreaterThan(0.002);
  },
});
