import type { MorphRule } from '@v/body-plan';
import { expect } from 'storybook/test';
import { sentence } from '../../src/ui/index.js';
import {
  type Account,
  amount,
  around,
  CAP,
  codesOf,
  defineRule,
  difference,
  GLASSES,
  JACKET,
  JEANS,
  oneOf,
  type Picture,
  SHOES,
  type Shot,
} from '../frame/index.js';
import {
  diagnose,
  hemOf,
  influenceLines,
  MORPH_BASIS,
  onJeans,
  RAISE,
  rulesTable,
  underRules,
  weightOf,
  weights,
} from './rule-set.js';

const HEMS = [around([0.11, 0, 0.27], 0.26, 0.56), { azimuth: 60, elevation: 4 }] as const;
const SIGNED = { min: -0.8, max: 1, step: 0.1 };

/** A second item that asks for the same morph, by its slot. */
const RIVALS = {
  Face: { item: GLASSES, type: 'Glasses' },
  Head: { item: CAP, type: 'Hat' },
  OuterChest: { item: JACKET, type: 'Jacket' },
};

/** Each item's claim alone, then both at once. */
function contest(feet: number, slot: keyof typeof RIVALS, value: number): Shot[] {
  const { item, type } = RIVALS[slot];
  const rules: MorphRule[] = [
    onJeans('Shoes', 'Feet', RAISE, feet),
    onJeans(type, slot, RAISE, value),
  ];
  const wear = [JEANS, SHOES, item];
  return [
    underRules(`Shoes ask for ${feet}`, wear, [rules[0]]),
    underRules(`${type} ask${type.endsWith('s') ? '' : 's'} for ${value}`, wear, [rules[1]]),
    underRules('Both ask', wear, rules),
  ];
}

function explainLast(pictures: readonly Picture[]): Account {
  const last = pictures.at(-1)!;
  return {
    verdict: sentence(last.plan.morphInfluences[0].reason.message),
    details: weights(pictures, RAISE),
    tables: [rulesTable(last)],
    lines: influenceLines(last),
  };
}

export const laterRule = defineRule({
  statement:
    'When several rules match one item and set the same morph, the last in the list wins. It wins even if it is the smaller and the more general, so put general rules first.',
  basis: MORPH_BASIS,
  controls: {
    general: amount('Rule for Shoes', 0.1),
    specific: amount('Rule for Shoes.Trainers', 1),
  },
  framing: HEMS,
  shots({ general, specific }) {
    const rules = [
      onJeans('Shoes', 'Feet', RAISE, general),
      onJeans('Shoes.Trainers', 'Feet', RAISE, specific),
    ];
    return [
      underRules('`Shoes.Trainers` listed last', [JEANS, SHOES], rules),
      underRules('`Shoes` listed last', [JEANS, SHOES], rules.toReversed()),
    ];
  },
  explain: (pictures) => ({
    ...explainLast(pictures),
    verdict: 'The same two rules, in opposite orders: the hems follow whichever comes last.',
    tables: [rulesTable(pictures[0], 'Left picture'), rulesTable(pictures[1], 'Right picture')],
  }),
  async check([specificLast, generalLast]) {
    await expect([weightOf(specificLast, RAISE), weightOf(generalLast, RAISE)]).toEqual([1, 0.1]);
    await expect(codesOf(diagnose(generalLast))).toEqual(['replaced', 'applied']);
    await expect(hemOf(specificLast) - hemOf(generalLast)).toBeGreaterThan(0.05);
  },
});

export const magnitude = defineRule({
  statement:
    'When different items set the same morph, the value of the largest magnitude wins, and keeps its sign. Values are never added, averaged or clamped.',
  basis: MORPH_BASIS,
  controls: {
    shoes: amount('The shoes ask for', 0.3, SIGNED),
    jacket: amount('The jacket asks for', 1, SIGNED),
  },
  framing: HEMS,
  shots: ({ shoes, jacket }) => contest(shoes, 'OuterChest', jacket),
  explain: explainLast,
  async check([shoes, jacket, both], set) {
    await expect(weightOf(both, RAISE)).toBe(1);
    await expect(hemOf(both)).toBe(hemOf(jacket));
    await expect(difference(both, jacket)).toBe(0);
    await expect(difference(both, shoes)).toBeGreaterThan(0.01);
    const [, , negative] = await set({ shoes: -0.8, jacket: 0.5 });
    await expect(negative.plan.morphInfluences).toMatchObject([
      { value: -0.8, reason: { code: 'largest-magnitude' } },
    ]);
  },
});

export const ties = defineRule({
  statement:
    'Between equal magnitudes, the item whose slot sorts first alphabetically wins. The order of the rules, and the order in which things were put on, never matter.',
  basis: MORPH_BASIS,
  controls: {
    size: amount('Both magnitudes', 0.6, { min: 0.1, max: 0.8, step: 0.1 }),
    slot: oneOf('Feet’s rival slot', ['Face', 'Head', 'OuterChest']),
  },
  framing: HEMS,
  shots: ({ size, slot }) => contest(-size, slot, size),
  explain: explainLast,
  async check([, face, both], set) {
    await expect(both.plan.morphInfluences).toMatchObject([
      { value: 0.6, winner: { slot: 'Face' }, reason: { code: 'alphabetical-tie' } },
    ]);
    await expect(hemOf(both)).toBe(hemOf(face));
    const [, , againstHead] = await set({ slot: 'Head' });
    await expect(weightOf(againstHead, RAISE)).toBe(-0.6);
  },
});
