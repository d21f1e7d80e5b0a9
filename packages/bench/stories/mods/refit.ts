import type { SampleModName } from '@v/sample';
import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { fileName, squareCm } from '../../src/ui/index.js';
import {
  around,
  code,
  codesOf,
  defineRule,
  findPart,
  genderControl,
  type Mod,
  notesTable,
  oneOf,
  partOf,
  type Picture,
  printed,
  reasons,
  showsThrough,
  traceTable,
} from '../frame/index.js';
import type { RefitMods } from './refit-worker.js';

const BODIES = { female: 'curvy_body', male: 'stocky_body' } as const;
const made = new Map<SampleModName, Promise<RefitMods>>();

function refitTo(body: SampleModName): Promise<RefitMods> {
  const worker = new Worker(new URL('./refit-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<RefitMods>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
    worker.postMessage(body, {});
  }).finally(() => worker.terminate());
}

/** Some of the playsuit, the body mod and the add-on. The snippet is that of all three. */
const mounted = (body: SampleModName, names: readonly string[]): Mod => ({
  key: `${body}: ${names}`,
  async files() {
    if (!made.has(body)) made.set(body, refitTo(body));
    const mods = await made.get(body)!;
    return names.flatMap((name) =>
      Array.from(mods.get(name)!, ([path, bytes]) => [`${name}/${path}`, bytes] as const),
    );
  },
  code: `const [input, body] = ['playsuit', '${body}'].map(
  (name) => memoryFolder(name, sampleMod(name)),
);
const sources = sampleInstall();
const { files } = await refit({ input, to: [{ body }], sources });
const mods = [input, body, memoryFolder('refit', files)];`,
});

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
    paint: oneOf('Show', { materials: 'Materials', clipping: 'Clipping' }),
  },
  framing: [around([0, 0.02, 1.16], 0.52, 0.98), { azimuth: -30, elevation: 4 }],
  shots({ gender, variant, paint }) {
    const [body, item] = [BODIES[gender], sampleItem(`playsuit_${variant}`)];
    // The fit is off, so that nothing hides the skin that pokes through.
    const shot = { look: { gender, wear: [item], fit: 'off' }, paint, measure: true } as const;
    return [
      { ...shot, caption: 'On the game’s body', mod: mounted(body, ['playsuit']) },
      { ...shot, caption: 'With the body mod', mod: mounted(body, ['playsuit', body]) },
      {
        ...shot,
        caption: 'And the refit',
        mod: mounted(body, ['playsuit', body, 'refit']),
        trace: item,
      },
    ];
  },
  explain(pictures, { variant }) {
    const item = sampleItem(`playsuit_${variant}`);
    const area = ({ clipping }: Picture): string => `${squareCm(clipping!.visibleArea)} cm²`;
    return {
      verdict: `The refit takes the clipping from ${area(pictures[1])} to ${area(pictures[2])}. Neither mod is changed.`,
      details: pictures.map(showsThrough),
      tables: [
        reasons('The mesh that draws', pictures, {
          Picture: ({ shot }) => shot.caption,
          Mesh: (one) => code(fileName(partOf(one, item).geometry)),
          '#Clipping': area,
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
