import {
  applyMorphInfluences,
  type MorphRule,
  type MorphState,
  resolveMorphRules,
} from '@v/body-plan';
import { expect } from 'storybook/test';
import { badge, sentence, signed } from '../../src/ui/index.js';
import {
  amount,
  BOOTS,
  code,
  codesOf,
  defineRule,
  difference,
  type Edit,
  JEANS,
  literal,
  longestMove,
  notesTable,
  oneOf,
  onOff,
  reasons,
  SHOES,
} from '../frame/index.js';
import {
  diagnose,
  hemOf,
  influenceLines,
  MORPH_BASIS,
  onJeans,
  RAISE,
  rulesTable,
  TUCK,
  underRules,
  weightOf,
  weights,
} from './rule-set.js';

const wear = [JEANS, BOOTS];
const TUCK_RULE = onJeans('Boots.High', 'Feet', TUCK, 1);

export const bootsMorph = defineRule({
  statement:
    'A morph rule says that an item of some type, worn in one slot, sets a named morph on the item in another. Here high boots set `Boots_high` on the jeans, whose author shaped it to sit inside the shafts.',
  basis: MORPH_BASIS,
  controls: { value: amount('The rule’s value', 1), hasBoots: onOff('Wear the boots', true) },
  framing: ['shins'],
  shots({ value, hasBoots }) {
    const worn = hasBoots ? wear : [JEANS];
    return [
      underRules('No rule', worn, []),
      underRules('With the rule', worn, [{ ...TUCK_RULE, value }]),
    ];
  },
  explain: (pictures, { value, hasBoots }) => ({
    verdict: hasBoots
      ? `The boots set \`${TUCK}\` to ${value} on the jeans. The fit is off, so nothing else moves them.`
      : 'With nothing worn in Feet, the rule does nothing.',
    details: weights(pictures, TUCK),
    tables: [rulesTable(pictures[1])],
    lines: influenceLines(pictures[1]),
  }),
  async check([plain, ruled], set) {
    await expect([weightOf(plain, TUCK), weightOf(ruled, TUCK)]).toEqual([0, 1]);
    await expect(difference(plain, ruled)).toBeGreaterThan(0.03);
    const [, half] = await set({ value: 0.5 });
    await expect(longestMove(half, JEANS)).toBeCloseTo(longestMove(ruled, JEANS) / 2, 4);
    const [, barefoot] = await set({ hasBoots: false });
    await expect(longestMove(barefoot, JEANS)).toBe(0);
  },
});

export const parentTypes = defineRule({
  statement:
    'A rule’s type matches itself and its dotted descendants, in any letter case. It matches whole segments only, and never upwards: `Boots` reaches `Boots.High`, while `Boot` and `Boots.High.Laced` do not.',
  basis: MORPH_BASIS,
  controls: {
    first: oneOf('Left rule’s type', ['Boots.Low', 'Boot', 'Boots.High.Laced', 'Boots.High']),
    second: oneOf('Right rule’s type', ['Boots', 'boots', 'Boots.High', 'Boots.High.Laced']),
    itemType: oneOf('The boots’ own type', [
      'Boots.High',
      'Boots.High.Laced',
      'Boots.Low',
      'Boots',
    ]),
  },
  framing: ['shins'],
  shots: ({ first, second, itemType }) =>
    [first, second].map((equipmentType) =>
      underRules(`A rule for \`${equipmentType}\``, wear, [{ ...TUCK_RULE, equipmentType }], {
        [BOOTS]: itemType,
      }),
    ),
  explain: (pictures, { first, second, itemType }) => ({
    verdict: [first, second]
      .map(
        (type, at) =>
          `\`${type}\` ${weightOf(pictures[at], TUCK) ? 'matches' : 'does not match'} \`${itemType}\`.`,
      )
      .join(' '),
    details: weights(pictures, TUCK),
    tables: pictures.map((picture) =>
      rulesTable(picture, `Rule for ${picture.shot.look.morphRules!.rules[0].equipmentType}`),
    ),
    lines: influenceLines(pictures[1]),
  }),
  async check(pictures, set) {
    const applied = (all: typeof pictures): number[] => all.map((one) => weightOf(one, TUCK));
    await expect(applied(pictures)).toEqual([0, 1]);
    await expect(applied(await set({ first: 'Boot', second: 'boots' }))).toEqual([0, 1]);
    await expect(applied(await set({ first: 'Boots.High.Laced' }))).toEqual([0, 1]);
    await expect(applied(await set({ itemType: 'Boots.High.Laced' }))).toEqual([1, 1]);
  },
});

const PADS = 'Knee_pads';

/** The jeans' weights as shoes go on and then come off. */
function statesFor(pads: number, value: number): MorphState[] {
  const rules = [onJeans('Shoes', 'Feet', RAISE, value)];
  const influences = resolveMorphRules(rules, [{ slot: 'Feet', equipmentType: 'Shoes' }]);
  const start = { weights: { [PADS]: pads }, managed: [] };
  const shod = applyMorphInfluences(start, influences, 'Legs');
  return [start, shod, applyMorphInfluences(shod, [], 'Legs')];
}

function withWeights(state: MorphState, before: MorphState | undefined): Edit {
  const ruleMorphs = Object.entries(state.weights).map(([morph, value]) => ({ morph, value }));
  return {
    code: `const before = ${literal(before, 16)};
const { weights } =
  applyMorphInfluences(before, plan.morphInfluences, 'Legs');
const ruleMorphs = Object.entries(weights)
  .map(([morph, value]) => ({ morph, value }));
const parts = plan.parts.map((part) =>
  part.area === 'Legs' ? { ...part, ruleMorphs } : part);
plan = { ...plan, parts };`,
    apply({ plan }) {
      const parts = plan.parts.map((part) =>
        part.area === 'Legs' ? { ...part, ruleMorphs } : part,
      );
      return { plan: { ...plan, parts } };
    },
  };
}

const STEPS = ['Knee pads set by hand', 'Shoes on', 'Shoes off again'];

export const reset = defineRule({
  statement:
    'A morph that a rule has set returns to 0 once no rule sets it. A morph that no rule manages keeps whatever weight it was given.',
  basis: MORPH_BASIS,
  controls: { pads: amount('Knee_pads, by hand', 1), value: amount('Boots_low, by rule', 1) },
  framing: ['shins', { azimuth: -65, elevation: 4 }],
  shots: ({ pads, value }) =>
    statesFor(pads, value).map((state, step, states) => ({
      ...underRules(STEPS[step], step === 1 ? [JEANS, SHOES] : [JEANS], [
        onJeans('Shoes', 'Feet', RAISE, value),
      ]),
      edit: withWeights(state, states[step - 1]),
    })),
  explain(pictures, { pads, value }) {
    const states = statesFor(pads, value);
    return {
      verdict: `\`${RAISE}\` goes back to 0 with the shoes, and \`${PADS}\` stays at ${pads} throughout.`,
      details: weights(pictures, RAISE),
      tables: [
        reasons('The jeans’ weights', states, {
          Step: (_, step) => STEPS[step],
          [`#${PADS}`]: (state) => signed(state.weights[PADS]),
          [`#${RAISE}`]: (state) => state.weights[RAISE] ?? 'unset',
          'Managed by rules': ({ managed }) =>
            managed.length > 0 ? managed.map(code) : badge('none'),
        }),
      ],
    };
  },
  async check(pictures) {
    await expect(pictures.map((one) => weightOf(one, RAISE))).toEqual([0, 1, 0]);
    await expect(pictures.map((one) => weightOf(one, PADS))).toEqual([1, 1, 1]);
    await expect(hemOf(pictures[2])).toBe(hemOf(pictures[0]));
    await expect(longestMove(pictures[2], JEANS)).toBeGreaterThan(0.02);
  },
});

const SLIPS = {
  morph: { morph: 'boots_high' },
  target: { targetSlot: 'Head' },
  slot: { slot: 'Face' },
  type: { equipmentType: 'Sandals' },
} satisfies Record<string, Partial<MorphRule>>;

export const missingTarget = defineRule({
  statement:
    'A rule whose target slot is empty, or whose morph no mesh has, does nothing and breaks nothing. `diagnoseMorphRules` names the first thing that stopped it.',
  basis: MORPH_BASIS,
  controls: {
    slip: oneOf('The mistake', {
      morph: 'Morph in the wrong case',
      target: 'Empty target slot',
      slot: 'Empty source slot',
      type: 'Another type',
    }),
  },
  framing: ['shins'],
  shots: ({ slip }) => [
    underRules('The rule as meant', wear, [TUCK_RULE]),
    underRules('With the mistake', wear, [{ ...TUCK_RULE, ...SLIPS[slip] }]),
  ],
  explain: (pictures) => ({
    verdict: sentence(diagnose(pictures[1])[0].message),
    details: weights(pictures, TUCK),
    tables: [rulesTable(pictures[1]), notesTable(pictures[1].notes)],
    lines: influenceLines(pictures[1]),
  }),
  async check([meant, mistaken], set) {
    await expect(codesOf(diagnose(meant))).toEqual(['applied']);
    await expect(codesOf(diagnose(mistaken))).toEqual(['morph-missing']);
    await expect(longestMove(mistaken, JEANS)).toBe(0);
    const [, empty] = await set({ slip: 'target' });
    await expect(codesOf(diagnose(empty))).toEqual(['target-slot-empty']);
  },
});
