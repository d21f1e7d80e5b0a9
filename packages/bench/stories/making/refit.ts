import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { fileName } from '../../src/ui/index.js';
import {
  around,
  clippingArea,
  clippingChange,
  clippingControl,
  code,
  codesOf,
  defineRule,
  findPart,
  genderControl,
  notesTable,
  oneOf,
  partOf,
  type Picture,
  printed,
  reasons,
  showsThrough,
  traceTable,
} from '../frame/index.js';
import { ADD_ON, mounted } from './jobs.js';

const BODIES = { female: 'curvy_body', male: 'stocky_body' } as const;

export const refitting = defineRule({
  statement:
    'A body mod outgrows clothes that were made for the game’s body. `refit` matches the two bodies, carries each garment from one to the other, and writes an add-on mod with a mesh at the item’s `{body}` path.',
  basis: {
    source: 'ArchiveXL’s `{body}` paths',
    ours: 'the refit; the game has not yet loaded one',
  },
  controls: {
    gender: genderControl,
    variant: oneOf('Variant', { teal: 'Teal', mustard: 'Mustard' }),
    paint: clippingControl,
  },
  framing: [around([0, 0.02, 1.16], 0.52, 0.98), { azimuth: -30, elevation: 4 }],
  shots({ gender, variant, paint }) {
    const [body, item] = [BODIES[gender], sampleItem(`playsuit_${variant}`)];
    const order = { job: 'refit', mods: ['playsuit', body] } as const;
    // The fit is off, so that nothing hides the skin that pokes through.
    const shot = { look: { gender, wear: [item], fit: 'off' }, paint, measure: true } as const;
    return [
      { ...shot, caption: 'On the game’s body', mod: mounted(order, ['playsuit']) },
      { ...shot, caption: 'With the body mod', mod: mounted(order, ['playsuit', body]) },
      {
        ...shot,
        caption: 'And the refit',
        mod: mounted(order, ['playsuit', body, ADD_ON]),
        trace: item,
      },
    ];
  },
  explain(pictures, { variant }) {
    const item = sampleItem(`playsuit_${variant}`);
    return {
      verdict: `The refit takes the clipping ${clippingChange(pictures[1], pictures[2])}. Neither mod is changed.`,
      details: pictures.map(showsThrough),
      tables: [
        reasons('The mesh that draws', pictures, {
          Picture: ({ shot }) => shot.caption,
          Mesh: (one) => code(fileName(partOf(one, item).geometry)),
          '#Clipping': clippingArea,
        }),
        traceTable('The refit’s chain', pictures[2], ['template', 'mesh', 'mesh appearance']),
        notesTable(pictures[1].notes),
      ],
      lines: [findPart('suit', item), printed('suit.geometry', partOf(pictures[2], item).geometry)],
    };
  },
  async check([original, outgrown, refitted]) {
    const area = ({ clipping }: Picture): number => clipping!.visibleArea * 1e4;
    await expect(codesOf(outgrown.notes)).toContain('body-fallback');
    await expect(partOf(refitted, sampleItem('playsuit_teal')).geometry).toMatch(
      /_pwa_curvy\.mesh$/,
    );
    await expect(area(outgrown)).toBeGreaterThan(100);
    await expect(area(refitted)).toBeLessThan(area(original) + 2);
    await expect(refitted.notes).toEqual([]);
  },
});
