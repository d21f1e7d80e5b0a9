import { maySqueeze, type Part } from '@v/body-plan';
import { expect } from 'storybook/test';
import { millimetres } from '../../src/ui/index.js';
import {
  around,
  BOOTS,
  builtPart,
  defineRule,
  difference,
  genderControl,
  JACKET,
  JEANS,
  layersTable,
  literal,
  longestMove,
  NO_MORPH_RULES,
  onOff,
  paintControl,
  partOf,
  type Picture,
  prefixControl,
  printed,
  reasons,
  code,
  why,
  SHIRT,
  showsThrough,
  sizeControl,
  squeezeTable,
} from '../frame/index.js';

const scoreCall = ({ component, visualTags, score }: Part): string =>
  printed(`garmentScore(${literal(component)}, ${literal(visualTags)})`, score);

/** Which of two named garments gives way. */
function contest(picture: Picture, [name, owner]: string[], [rivalName, rival]: string[]): string {
  const [first, second] = [partOf(picture, owner), partOf(picture, rival)];
  if (first.score === second.score) {
    return `${name} and ${rivalName} both score ${first.score}, so neither gives way`;
  }
  return first.score > second.score
    ? `${name} (${first.score}) over ${rivalName} (${second.score})`
    : `${rivalName} (${second.score}) over ${name} (${first.score})`;
}

const NAMED_SHIRT = ['T-shirt', SHIRT];
const NAMED_JACKET = ['Jacket', JACKET];
const NAMED_JEANS = ['Jeans', JEANS];

const coveredBy = (picture: Picture, owner: string): string =>
  builtPart(picture, owner)!.fit!.coveredBy.join();

export const ordering = defineRule({
  statement:
    'The prefix of a component’s name gives it a garment score, and a higher score is worn further out. Where two garments overlap, the lower one is squeezed until it fits under the higher.',
  basis: { wiki: 'the scores', ours: 'how far cloth moves' },
  controls: {
    jacket: prefixControl('Jacket’s prefix', 't2'),
    shirt: prefixControl('T-shirt’s prefix', 't1'),
    jeans: prefixControl('Jeans’ prefix', 'l1'),
    paint: paintControl,
  },
  framing: ['torso', { azimuth: -42, elevation: 6 }],
  shots({ jacket, shirt, jeans, paint }) {
    const look = {
      wear: [SHIRT, JACKET, JEANS],
      whatIf: {
        [JACKET]: { prefix: jacket },
        [SHIRT]: { prefix: shirt },
        [JEANS]: { prefix: jeans },
      },
    };
    return [
      { caption: 'Scores ignored', look: { ...look, fit: 'off' }, paint, measure: true },
      { caption: 'Layered by score', look, paint, measure: true },
    ];
  },
  explain([off, on]) {
    const [jacket, shirt, jeans] = [JACKET, SHIRT, JEANS].map((item) => partOf(on, item));
    return {
      verdict: `${contest(on, NAMED_JACKET, NAMED_SHIRT)}. ${contest(on, NAMED_SHIRT, NAMED_JEANS)}.`,
      details: [off, on].map(showsThrough),
      tables: [
        layersTable(on),
        squeezeTable([
          [jacket, shirt],
          [shirt, jeans],
          [shirt, jacket],
        ]),
      ],
      lines: [scoreCall(jacket), scoreCall(shirt)],
    };
  },
  async check([off, on], set) {
    await expect([JEANS, SHIRT, JACKET].map((item) => partOf(on, item).score)).toEqual([
      60, 70, 120,
    ]);
    await expect(on.clipping!.visibleArea).toBeLessThan(off.clipping!.visibleArea / 4);
    await expect(longestMove(on, JACKET)).toBe(0);
    await expect(difference(off, on)).toBeGreaterThan(0.005);
    const [, swapped] = await set({ jacket: 't1', shirt: 't2' });
    await expect(longestMove(swapped, SHIRT)).toBe(0);
    await expect(coveredBy(swapped, JACKET)).toContain(SHIRT);
  },
});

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
    await expect(coveredBy(tight, SHIRT)).toContain(JEANS);
    await expect(difference(normal, tight)).toBeGreaterThan(0.02);
    const [, large] = await set({ tag: 'Large', prefix: 's1' });
    await expect(coveredBy(large, JEANS)).toContain(SHIRT);
  },
});

export const ties = defineRule({
  statement:
    'Two garments with the same score leave each other alone. Neither is squeezed, so wherever they cross, they clip.',
  basis: { wiki: 'equal prefixes do not squeeze' },
  controls: {
    prefix: prefixControl('T-shirt’s prefix', 't2'),
    tag: sizeControl('T-shirt’s size tag', 'Normal'),
    paint: paintControl,
  },
  framing: ['torso', { azimuth: -150, elevation: 6 }],
  shots({ prefix, tag, paint }) {
    const wear = [SHIRT, JACKET, JEANS];
    const whatIf = { [SHIRT]: { prefix, sizeTag: tag } };
    return [
      { caption: 'T-shirt as `t1_`', look: { wear }, paint },
      { caption: `T-shirt as \`${prefix}_\``, look: { wear, whatIf }, paint },
    ];
  },
  explain(pictures) {
    const [jacket, shirt] = [JACKET, SHIRT].map((item) => partOf(pictures[1], item));
    const layer = ({ score }: Part): string => literal({ layer: 'garment', score });
    return {
      verdict: `${contest(pictures[1], NAMED_JACKET, NAMED_SHIRT)}.`,
      details: pictures.map(
        (one) => `The T-shirt moves ${millimetres(longestMove(one, SHIRT))} mm`,
      ),
      tables: [
        squeezeTable([
          [jacket, shirt],
          [shirt, jacket],
        ]),
        layersTable(pictures[1]),
      ],
      lines: [
        `const jacket = ${layer(jacket)};`,
        `const shirt = ${layer(shirt)};`,
        printed('maySqueeze(jacket, shirt).reason.code', maySqueeze(jacket, shirt).reason.code),
      ],
    };
  },
  async check([apart, tied], set) {
    await expect(longestMove(apart, SHIRT)).toBeGreaterThan(0.005);
    await expect([longestMove(tied, SHIRT), longestMove(tied, JACKET)]).toEqual([0, 0]);
    await expect(difference(apart, tied)).toBeGreaterThan(0.005);
    const [, broken] = await set({ prefix: 'h2' });
    await expect(coveredBy(broken, SHIRT)).toContain(JACKET);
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
    lines: [
      `const shirt = plan.parts.find(({ owner }) => owner === '${SHIRT}');`,
      printed('shirt.score', partOf(pictures[1], SHIRT).score),
    ],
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
