import type { MorphRule } from '@v/body-plan';
import { html } from 'lit-html';
import { expect } from 'storybook/test';
import { badge, counted, sentence } from '../../src/ui/index.js';
import {
  BOOTS,
  code,
  codesOf,
  defineRule,
  JEANS,
  notesTable,
  oneOf,
  onOff,
  type Picture,
  printed,
  prose,
  reasons,
  SHOES,
} from '../frame/index.js';
import { MORPH_BASIS, onJeans, RAISE, TUCK, underRules } from './rule-set.js';

const rulesFor = (bootsType: string): MorphRule[] => [
  onJeans(bootsType, 'Feet', TUCK, 1),
  onJeans('Shoes', 'Feet', RAISE, 0.8),
  onJeans('Hat', 'Head', 'Knee_pads', 1),
];

/** Each rule of the trace, with the step that follows it: its outcome. */
const outcomesOf = ({ trace }: Picture) =>
  trace!.steps.flatMap(({ link, value }, at, steps) =>
    link === 'rule' ? { rule: value, outcome: steps[at + 1] } : [],
  );

export const dump = defineRule({
  statement:
    '`explain morph-rules` lists every rule in order with what became of it, and `explain Boots_high` those of one morph. A type that looks misspelt is noted by the plan itself.',
  basis: MORPH_BASIS,
  controls: {
    isMisspelt: onOff('Misspell the boots’ rule', true),
    footwear: oneOf('Footwear', { boots: 'Boots', trainers: 'Trainers' }),
    thing: oneOf('Explain', ['morph-rules', TUCK, RAISE]),
  },
  framing: ['shins'],
  shots({ isMisspelt, footwear, thing }) {
    const wear = [JEANS, footwear === 'boots' ? BOOTS : SHOES];
    return [
      underRules('No rules', wear, []),
      {
        ...underRules(
          'With the three rules',
          wear,
          rulesFor(isMisspelt ? 'Boots.Hihg' : 'Boots.High'),
        ),
        trace: thing,
      },
    ];
  },
  explain(pictures, { thing }) {
    const outcomes = outcomesOf(pictures[1]);
    const applied = outcomes.filter(({ outcome }) => outcome.link === 'applied').length;
    return {
      verdict: `The dump has ${counted(outcomes.length, 'rule')}, of which ${applied} applied. For each of the others it names the first thing that stopped it.`,
      details: pictures.map(({ plan }) => `${counted(plan.morphInfluences.length, 'morph')} set`),
      tables: [
        reasons(`vbody explain ${thing}`, outcomes, {
          Rule: ({ rule }) => code(rule),
          Outcome: ({ outcome: { link, value } }) =>
            html`${badge(link, link === 'applied' ? 'good' : 'warning')}<small
                >${prose(sentence(value))}</small
              >`,
        }),
        notesTable(pictures[1].notes),
      ],
      lines: [printed('steps[1].link', pictures[1].trace!.steps[1].link)],
    };
  },
  async check([, misspelt], set) {
    const outcomes = (picture: Picture): string[] =>
      outcomesOf(picture).map(({ outcome }) => outcome.link);
    await expect(outcomes(misspelt)).toEqual(['type-mismatch', 'type-mismatch', 'slot-empty']);
    await expect(codesOf(misspelt.notes)).toHaveLength(1);
    const [, mended] = await set({ isMisspelt: false, thing: TUCK });
    await expect([outcomes(mended), mended.notes]).toEqual([['applied'], []]);
  },
});
