import { hasChunk, partsToDraw, planV, RULES } from '@v/body-plan';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { component, creator } from '@v/test-support/plans';

const pick = (...values) => fc.constantFrom(...values);
const areas = RULES.areas.map(({ name }) => name);
const tags = [
  ...RULES.areas.flatMap(({ hiddenBy }) => hiddenBy),
  'hide_Hair',
  'force_Hair',
  'force_FlatFeet',
  'TransmogBlocked',
];
const name = pick('t1_a', 't2_b', 'l1_c', 's1_d', 'scarf');
const type = pick('A', 'A.B', 'C');
const anItem = fc.record({
  id: fc.string({ maxLength: 3 }),
  area: pick(...areas),
  tags: fc.subarray(tags, { maxLength: 3 }),
  definitionTags: fc.subarray(Object.keys(RULES.tagMasks), { maxLength: 2 }),
  overrides: fc.array(
    fc.record({
      component: fc.oneof(name, pick('i0_', 't0_', 'i0_cover')),
      chunkMask: fc.bigInt(0n, 2n ** 64n - 1n).map(String),
      meshAppearance: pick('default', 'default', 'red', 'blue'),
    }),
    { maxLength: 1 },
  ),
  components: fc.array(
    fc
      .tuple(name, fc.subarray(['Tight', 'Large']))
      .map(([n, visualTags]) => component(n, { visualTags })),
    { maxLength: 2 },
  ),
  equipmentType: type,
  hidden: pick(false, false, false, true),
  garmentOffset: pick(0, 1000),
});
const someItems = fc.uniqueArray(anItem, { selector: ({ id }) => id, maxLength: 9 });
const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: pick(undefined), weight: 3 }, { arbitrary, weight: 1 });
const anInput = fc
  .record({
    gender: pick('female', 'male'),
    view: pick('third-person', 'third-person', 'creator', 'first-person'),
    items: someItems,
    wardrobe: sometimes(someItems),
    outfit: sometimes(someItems),
    broken: fc.subarray(['underpants', 'body_color', 'body_color_censored'], { maxLength: 2 }),
    morphRules: fc.array(
      fc.record({
        equipmentType: type,
        slot: pick(...areas),
        targetSlot: pick(...areas),
        morph: pick('M', 'N'),
        value: pick(-1, -0, 0.5, 1),
      }),
      { maxLength: 30, size: 'max' },
    ),
  })
  .map(({ broken, ...input }) => ({
    ...input,
    creator: creator(input.gender, (option) =>
      broken.includes(option.name) ? { ...option, broken: true } : option,
    ),
  }));
const runs = { numRuns: 400 };

test('equip order never changes a plan', () => {
  const withShuffle = anInput.chain((input) =>
    fc.tuple(pick(input), fc.shuffledSubarray(input.items, { minLength: input.items.length })),
  );
  fc.assert(
    fc.property(withShuffle, ([input, items]) => {
      const reordered = {
        ...input,
        items,
        wardrobe: input.wardrobe?.toReversed(),
        outfit: input.outfit?.toReversed(),
      };
      expect(planV(reordered)).toEqual(planV(input));
    }),
    runs,
  );
});

test('a plan survives JSON', () => {
  fc.assert(
    fc.property(anInput, fc.boolean(), (input, uncensored) => {
      const plan = planV({ ...input, uncensored });
      expect(JSON.parse(JSON.stringify(plan))).toStrictEqual(plan);
    }),
    runs,
  );
});

test('by default no set of lost parts leaves uncovered skin drawn', () => {
  let skinSeen = 0;
  fc.assert(
    fc.property(anInput, fc.infiniteStream(pick(false, false, true)), (input, losses) => {
      const plan = planV(input);
      const lost = [...plan.parts, ...plan.standby]
        .filter(() => losses.next().value)
        .map(({ id }) => id);
      const { parts } = partsToDraw(plan, lost);
      const drawn = (owner) => parts.find((part) => part.owner === owner);
      expect(drawn('nipples') ?? drawn('genitals')).toBeUndefined();
      expect(parts.filter(({ id }) => lost.includes(id))).toEqual([]);
      const skin = drawn('body_color');
      if (!skin || !(hasChunk(skin.chunkMask, 0) || hasChunk(skin.chunkMask, 3))) return;
      skinSeen++;
      expect(drawn('underpants')).toMatchObject({
        chunkMask: '0xffffffffffffffff',
        meshAppearance: 'default',
      });
    }),
    runs,
  );
  expect(skinSeen).toBeGreaterThan(20);
});
