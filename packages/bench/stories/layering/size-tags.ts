import { maySqueeze } from '@v/body-plan';
import { expect } from 'storybook/test';
import { millimetres } from '../../src/ui/index.js';
import {
  around,
  BOOTS,
  defineRule,
  difference,
  findPart,
  genderControl,
  JEANS,
  layersTable,
  longestMove,
  NO_MORPH_RULES,
  onOff,
  paintControl,
  partOf,
  prefixControl,
  printed,
  reasons,
  code,
  why,
  SHIRT,
  sizeControl,
  squeezeTable,
} from '../frame/index.js';
import { contest, coveredBy, NAMED_JEANS, NAMED_SHIRT, scoreCall } from './contest.js';

export const tags = defineRule({
  statement:
    'A size tag on the part entity adds thousands to the score, and no prefix adds more than 120. So one tag settles the order whatever the names are: a `Tight` T-shirt goes inside the jeans.',
  basis: { wiki: 'the values', file: 'where the tag is kept' },
  controls: {
    tag: sizeControl('T-shirt’s size tag', 'Tight'),
    prefix: prefixControl('T-shirt’s prefix', 't2'),
    paint: paintControl,
  },
  framing: [around([0, 0.02, 1.1], 0.42, 0.5)],
  shots: ({ tag, prefix, paint }) =>
    ['Normal', tag].map((sizeTag) => ({
      caption: `\`${prefix}_\` tagged \`${sizeTag}\``,
      look: { wear: [SHIRT, JEANS], whatIf: { [SHIRT]: { prefix, sizeTag } } },
      paint,
    })),
  explain(pictures) {
    const [shirt, jeans] = [SHIRT, JEANS].map((item) => partOf(pictures[1], item));
    return {
      verdict: `With the tag, the T-shirt scores ${shirt.score} against the jeans’ ${jeans.score}, and ${maySqueeze(jeans, shirt).squeezes ? 'is tucked in' : 'is not tucked in'}.`,
      details: pictures.map((picture) => contest(picture, NAMED_SHIRT, NAMED_JEANS)),
      tables: [
        layersTable(pictures[1]),
        squeezeTable([
          [jeans, shirt],
          [shirt, jeans],
        ]),
      ],
      lines: [scoreCall(shirt)],
    };
  },
  async check([normal, tight], set) {
    await expect([normal, tight].map((one) => partOf(one, SHIRT).score)).toEqual([120, -880]);
    const colors = [normal, tight].map((one) =>
      [SHIRT, JEANS].map((item) => one.colors.get(partOf(one, item).id)),
    );
    await expect([new Set(colors[0]).size, colors[1]]).toEqual([2, colors[0]]);
    await expect(coveredBy(tight, SHIRT)).toContain(JEANS);
    await expect(difference(normal, tight)).toBeGreaterThan(0.02);
    const [, large] = await set({ tag: 'Large', prefix: 's1' });
    await expect(coveredBy(large, JEANS)).toContain(SHIRT);
  },
});

export const tucking = defineRule({
  statement:
    'By prefix alone, footwear (`s1_`, 50) goes under trousers (`l1_`, 60). High boots are tagged `Large`, which lifts them to 1050 and tucks the trousers in.',
  basis: { wiki: 'the scores', file: 'the game’s boots carry the tag' },
  controls: {
    tag: sizeControl('Boots’ size tag', 'Large'),
    gender: genderControl,
    paint: paintControl,
  },
  framing: ['shins'],
  shots: ({ tag, gender, paint }) =>
    ['Normal', tag].map((sizeTag) => ({
      caption: `Boots tagged \`${sizeTag}\``,
      look: {
        gender,
        wear: [JEANS, BOOTS],
        morphRules: NO_MORPH_RULES,
        whatIf: { [BOOTS]: { sizeTag } },
      },
      paint,
    })),
  explain(pictures) {
    const [boots, jeans] = [BOOTS, JEANS].map((item) => partOf(pictures[1], item));
    return {
      verdict: maySqueeze(boots, jeans).squeezes
        ? `The boots squeeze the jeans by up to ${millimetres(longestMove(pictures[1], JEANS))} mm. No morph is involved.`
        : 'The boots score less than the jeans, which hang over them.',
      details: pictures.map((picture) => contest(picture, ['Boots', BOOTS], NAMED_JEANS)),
      tables: [
        layersTable(pictures[1]),
        squeezeTable([
          [boots, jeans],
          [jeans, boots],
        ]),
      ],
      lines: [scoreCall(boots), scoreCall(jeans)],
    };
  },
  async check([untagged, large]) {
    await expect(partOf(large, BOOTS).score).toBe(1050);
    await expect(longestMove(untagged, JEANS)).toBe(0);
    await expect(longestMove(large, JEANS)).toBeGreaterThan(0.01);
    await expect(difference(untagged, large)).toBeGreaterThan(0.03);
  },
});

export const offsets = defineRule({
  statement:
    'In an EquipmentEx outfit, each slot adds an offset of 100,000 or more to its item’s score. Slots lie at least 10,000 apart, so the slot decides the order and tags only break ties.',
  basis: { source: 'EquipmentEx’s slots and offsets', ours: 'adding them to the score' },
  controls: {
    outfit: onOff('Wear as an outfit', true),
    tag: sizeControl('T-shirt’s size tag', 'XLarge'),
    paint: paintControl,
  },
  framing: [around([0, 0.02, 1.1], 0.42, 0.5)],
  shots: ({ outfit, tag, paint }) =>
    [false, outfit].map((isOutfit) => ({
      caption: isOutfit ? 'In outfit slots' : 'In the game’s own areas',
      look: { wear: [SHIRT, JEANS], outfit: isOutfit, whatIf: { [SHIRT]: { sizeTag: tag } } },
      paint,
    })),
  explain: (pictures, { outfit, tag }) => ({
    verdict: outfit
      ? `The jeans’ slot lies outside the T-shirt’s, so the T-shirt is tucked in, \`${tag}\` or not.`
      : 'With no outfit active, offsets are discarded and the score alone decides.',
    details: pictures.map((picture) => contest(picture, NAMED_SHIRT, NAMED_JEANS)),
    tables: [
      layersTable(pictures[1]),
      reasons('Items', pictures[1].plan.items, {
        Record: ({ id }) => code(id),
        Why: ({ reason }) => why(reason),
      }),
    ],
    lines: [findPart('shirt', SHIRT), printed('shirt.score', partOf(pictures[1], SHIRT).score)],
  }),
  async check([areas, outfit], set) {
    await expect([SHIRT, JEANS].map((item) => partOf(outfit, item).score)).toEqual([
      152_070, 160_060,
    ]);
    await expect(coveredBy(areas, JEANS)).toContain(SHIRT);
    await expect(coveredBy(outfit, SHIRT)).toContain(JEANS);
    const [, without] = await set({ outfit: false });
    await expect(partOf(without, SHIRT).score).toBe(2070);
  },
});
