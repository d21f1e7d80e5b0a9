import { expect } from 'storybook/test';
import {
  around,
  builtPart,
  codesOf,
  COVER,
  defineRule,
  notesTable,
  oneOf,
  printed,
  reasons,
  SHIRT,
} from '../frame/index.js';

const KIB = 1024;
const kib = (bytes: number): string => `${Math.round(bytes / KIB).toLocaleString('en')} KiB`;

export const budget = defineRule({
  statement:
    'When a figure’s textures would pass the budget, all of them are halved together until they fit. The cover is served first and at full size, so a tight budget blurs V and never undresses her.',
  basis: { ours: 'a limit of this renderer, not of the game' },
  controls: {
    limit: oneOf('Texture budget', {
      400: '400 KiB',
      700: '700 KiB',
      1400: '1,400 KiB',
      2000: '2,000 KiB',
    } as Record<string, string>),
  },
  framing: [around([0, 0.05, 1.665], 0.13, 0.14), { azimuth: -10, elevation: 3 }],
  shots: ({ limit }) => [
    { caption: 'The default, 512 MiB', look: { wear: [SHIRT] } },
    {
      caption: `A budget of ${kib(Number(limit) * KIB)}`,
      look: { wear: [SHIRT] },
      textureBudget: Number(limit) * KIB,
    },
  ],
  explain: (pictures) => ({
    verdict:
      pictures[1].drawn.notes[0]?.message ?? 'Everything fits, so every map is drawn at full size.',
    details: pictures.map(({ drawn }) => `${kib(drawn.textureBytes)} on the GPU`),
    tables: [
      reasons('Texture memory', pictures, {
        Budget: ({ shot }) => shot.caption,
        '#Used': ({ drawn }) => kib(drawn.textureBytes),
        '#Parts drawn': ({ drawn }) => drawn.parts.length,
      }),
      notesTable(pictures[1].drawn.notes),
    ],
    lines: [printed('notes.length', pictures[1].drawn.notes.length)],
  }),
  async check([full, tight], set) {
    await expect(full.drawn.textureBytes).toBeGreaterThan(400 * KIB);
    await expect(tight.drawn.textureBytes).toBeLessThanOrEqual(400 * KIB);
    await expect(codesOf(tight.drawn.notes)).toEqual(['texture-budget']);
    await expect(builtPart({ figure: tight.drawn }, COVER)).toBeDefined();
    const [, roomy] = await set({ limit: '2000' });
    await expect(roomy.drawn.textureBytes).toBe(full.drawn.textureBytes);
  },
});
