import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { counted } from '../../src/ui/index.js';
import {
  code,
  defineRule,
  genderControl,
  onOff,
  type Picture,
  printed,
  reasons,
  WHOLE_BODY,
} from '../frame/index.js';

const FLAGS = ['no flag', '--first-person', '--creator', '--head-only'];

const sectionsOf = ({ plan }: Picture): string[] =>
  [...new Set(plan.parts.map(({ section }) => section))].toSorted();

export const puppet = defineRule({
  statement:
    'One request can be planned as V in the world, as the first-person body, as the creator’s puppet, or as the head alone. The puppet has lifted feet and plain arms, whatever is equipped, and for the head alone no body is even resolved.',
  basis: { file: 'the groups', ours: 'the puppet’s plain arms' },
  controls: { hasArms: onOff('Gorilla Arms', true), gender: genderControl },
  framing: WHOLE_BODY,
  shots({ hasArms, gender }) {
    const look = { gender, arms: hasArms ? sampleItem('StrongArms') : undefined };
    return [
      { caption: 'Third person', look },
      { caption: 'First person', look: { ...look, view: 'first-person' } },
      { caption: 'The creator’s puppet', look: { ...look, view: 'creator' } },
      { caption: 'The head alone', look: { ...look, headOnly: true } },
    ];
  },
  explain: (pictures) => ({
    verdict: '`vbody plan`, `render` and `export` each take a flag for these views.',
    details: pictures.map(({ plan }) => counted(plan.parts.length, 'part')),
    tables: [
      reasons('Views', pictures, {
        Flag: (_, at) => (at === 0 ? FLAGS[0] : code(FLAGS[at])),
        Sections: (one) => sectionsOf(one).join(', '),
        Feet: ({ plan }) => (plan.body && plan.feet ? code(plan.feet) : ''),
        Arms: ({ plan }) => (plan.body ? code(plan.arms) : ''),
      }),
    ],
    lines: [printed('plan.body', pictures[3].plan.body)],
  }),
  async check([third, first, creator, head]) {
    await expect([third, creator].map(({ plan }) => [plan.feet, plan.arms])).toEqual([
      ['Flat', 'holstered_strong'],
      ['Lifted', 'holstered_default'],
    ]);
    await expect([first, head].map(sectionsOf)).toEqual([['arms', 'body'], ['head']]);
  },
});
