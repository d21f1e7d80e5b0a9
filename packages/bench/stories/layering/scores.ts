import { maySqueeze, type Part } from '@v/body-plan';
import { expect } from 'storybook/test';
import { millimetres } from '../../src/ui/index.js';
import {
  defineRule,
  difference,
  JACKET,
  JEANS,
  layersTable,
  literal,
  longestMove,
  paintControl,
  partOf,
  prefixControl,
  printed,
  SHIRT,
  showsThrough,
  sizeControl,
  squeezeTable,
} from '../frame/index.js';
import {
  contest,
  coveredBy,
  NAMED_JACKET,
  NAMED_JEANS,
  NAMED_SHIRT,
  scoreCall,
  stillShows,
} from './contest.js';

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
    // Clipping is measured from an inner layer through an outer one, and a tie has neither.
    const hasTie = new Set([jacket.score, shirt.score, jeans.score]).size < 3;
    return {
      verdict: `${contest(on, NAMED_JACKET, NAMED_SHIRT)}. ${contest(on, NAMED_SHIRT, NAMED_JEANS)}.${stillShows(on, NAMED_JACKET, NAMED_SHIRT, NAMED_JEANS)}`,
      details: [off, on].map((one) =>
        hasTie ? 'Clipping between tied garments is not measured' : showsThrough(one),
      ),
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
    await expect(
      [on, swapped].map((one) => stillShows(one, NAMED_JACKET, NAMED_SHIRT) !== ''),
    ).toEqual([false, true]);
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
      { caption: `T-shirt as \`${prefix}_\``, look: { wear, whatIf }, paint, measure: true },
    ];
  },
  explain(pictures) {
    const [jacket, shirt] = [JACKET, SHIRT].map((item) => partOf(pictures[1], item));
    const layer = ({ score }: Part): string => literal({ layer: 'garment', score });
    return {
      verdict: `${contest(pictures[1], NAMED_JACKET, NAMED_SHIRT)}.${stillShows(pictures[1], NAMED_JACKET, NAMED_SHIRT)}`,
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
    const colors = [apart, tied].map((one) => one.colors.get(partOf(one, SHIRT).id));
    await expect(colors[1]).toBe(colors[0]);
    await expect(difference(apart, tied)).toBeGreaterThan(0.005);
    const [, broken] = await set({ prefix: 'h2' });
    await expect(coveredBy(broken, SHIRT)).toContain(JACKET);
  },
});
