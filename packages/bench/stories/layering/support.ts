import type { GarmentData } from '@v/formats';
import type { FitMode } from '@v/rig';
import { expect } from 'storybook/test';
import { millimetres } from '../../src/ui/index.js';
import {
  amount,
  builtPart,
  clippingArea,
  clippingControl,
  code,
  codesOf,
  defineRule,
  difference,
  type Edit,
  editChunks,
  findBuilt,
  genderControl,
  JACKET,
  JEANS,
  layersTable,
  longestMove,
  movesOf,
  notesTable,
  oneOf,
  onOff,
  partOf,
  type Picture,
  printed,
  reasons,
  SHIRT,
  showsThrough,
  SKIN,
  squeezeTable,
  together,
} from '../frame/index.js';

const wear = [SHIRT, JACKET, JEANS];

const moved = (picture: Picture, owner: string): string =>
  `${millimetres(longestMove(picture, owner))} mm`;

/** Over the vertices that move at all. */
function meanMove(picture: Picture): number {
  const moves = movesOf(builtPart(picture, SHIRT)!).flatMap((chunk) => [...chunk].filter(Boolean));
  return moves.reduce((sum, move) => sum + move, 0) / Math.max(1, moves.length);
}

/** The game's body has support data that could shrink it, and the sample's has none. */
const shrinkable = editChunks(
  SKIN,
  'garment: { offsets: chunk.normals.map((n) => -0.01 * n) }',
  ({ normals }) => ({ garment: { offsets: normals.map((n) => -0.01 * n) } }),
);

export const bodyStays = defineRule({
  statement:
    'A prefix that ends in 0 marks the body, which neither squeezes nor is squeezed. Clothes give way to clothes, and skin that would poke through is left undrawn rather than moved.',
  basis: { wiki: 'the 0 prefix', ours: 'leaving covered skin undrawn' },
  controls: {
    shrinkBody: onOff('Shrink the body', false, 'The wiki’s other reading of the rule'),
    gender: genderControl,
  },
  framing: ['torso', { azimuth: -35, elevation: 6 }],
  shots({ shrinkBody, gender }) {
    const look = { gender, wear, shrinkBody };
    const dressed = { look, edit: shrinkable };
    const painted = { ...dressed, look: { ...look, removeHidden: false }, paint: 'moved' } as const;
    return [
      { ...dressed, caption: 'Dressed' },
      { ...painted, caption: 'Under the jacket', unseen: [JACKET] },
      { ...painted, caption: 'Under everything', unseen: wear },
    ];
  },
  explain([, shirt, skin], { shrinkBody }) {
    const [jacket, tShirt, body] = [JACKET, SHIRT, SKIN].map((owner) => partOf(skin, owner));

    return {
      verdict: shrinkBody
        ? 'With `shrinkBody`, covered skin moves along its own offsets, as cloth does.'
        : 'The T-shirt is squeezed under the jacket. The body has support data too, and none of it has moved.',
      details: [
        'Jacket, T-shirt and jeans',
        `The T-shirt moves ${moved(shirt, SHIRT)}`,
        `The skin moves ${moved(skin, SKIN)}`,
      ],
      tables: [
        layersTable(skin, [body]),
        squeezeTable([
          [jacket, tShirt],
          [jacket, body],
          [body, jacket],
        ]),
      ],
      lines: [
        findBuilt('skin', SKIN),
        printed('skin.fit.movedVertices', builtPart(skin, SKIN)!.fit!.movedVertices),
      ],
    };
  },
  async check([dressed], set) {
    await expect(longestMove(dressed, SKIN)).toBe(0);
    await expect(longestMove(dressed, SHIRT)).toBeGreaterThan(0.005);

    const [shrunk] = await set({ shrinkBody: true });
    await expect(longestMove(shrunk, SKIN)).toBeGreaterThan(0.001);
  },
});

/** Paints one of a mesh's per-vertex flags all over. */
const fill = (owner: string, flag: 'weights' | 'caps', value: number): Edit =>
  editChunks(
    owner,
    `garment: {\n      ...chunk.garment,\n      ${flag}: chunk.garment.${flag}.map(() => ${value}),\n    }`,
    ({ garment }) => ({ garment: { ...garment, [flag]: garment![flag]!.map(() => value) } }),
  );

export const weightAndCap = defineRule({
  statement:
    'Weight is the inner garment’s stiffness: at 0 it is crushed hardest, and at 1 it still gives a little. Cap is painted on the outer garment, and a capped area adds no crush of its own.',
  basis: { wiki: 'what each does', ours: 'the amounts' },
  controls: {
    weight: amount('T-shirt’s weight', 1),
    cap: onOff('Cap the whole jacket', true),
  },
  framing: ['torso', { azimuth: -140, elevation: 6 }],
  shots: ({ weight, cap }) =>
    [
      [0, 0],
      [weight, Number(cap)],
    ].map(([stiffness, capped]) => ({
      caption: `Weight ${stiffness}, ${capped ? 'capped' : 'no cap'}`,
      look: { wear: [SHIRT, JACKET], removeHidden: false },
      edit: together(
        fill(SHIRT, 'weights', Math.round(255 * stiffness)),
        fill(JACKET, 'caps', capped),
      ),
      unseen: [JACKET],
      paint: 'moved',
    })),
  explain: (pictures) => ({
    verdict:
      'The jacket is worn but not drawn, to show the T-shirt under it. Where the T-shirt would poke through, it moves as far as it must at any weight.',
    details: pictures.map((one) => `The T-shirt moves ${millimetres(meanMove(one))} mm on average`),
    tables: [
      reasons('The T-shirt under the jacket', pictures, {
        Data: ({ shot }) => shot.caption,
        '#Vertices moved': (one) => builtPart(one, SHIRT)!.fit!.movedVertices,
        '#Mean': (one) => `${millimetres(meanMove(one))} mm`,
        '#Most': (one) => moved(one, SHIRT),
      }),
      layersTable(pictures[1]),
    ],
  }),
  async check([soft, stiffAndCapped], set) {
    const [, stiff] = await set({ cap: false });
    await expect(meanMove(stiffAndCapped)).toBeGreaterThan(0);
    await expect(meanMove(stiffAndCapped)).toBeLessThan(meanMove(stiff));
    await expect(meanMove(stiff)).toBeLessThan(meanMove(soft));
  },
});

const DAMAGE = {
  stale: ['chunk.garment.offsets.slice(3)', (offsets: Float32Array) => offsets.slice(3)],
  flat: ['chunk.garment.offsets.map(() => 0)', (offsets: Float32Array) => offsets.map(() => 0)],
  missing: ['undefined', (): GarmentData['offsets'] => undefined],
} as const;

export const staleData = defineRule({
  statement:
    'Support data holds one offset for each vertex, so it goes stale when an edit changes the vertex count. Stale, flat or missing data is ignored with a note, and the garment clips instead of shrinking.',
  basis: { file: 'the layout of the data', wiki: 'no data, no shrinking' },
  controls: {
    damage: oneOf('The T-shirt’s offsets', {
      stale: 'One vertex short',
      flat: 'All zero',
      missing: 'Missing',
    }),
  },
  framing: ['torso', { azimuth: -150, elevation: 6 }],
  shots({ damage }) {
    const [source, change] = DAMAGE[damage];
    const edit = editChunks(SHIRT, `garment: { offsets: ${source} }`, ({ garment }) => ({
      garment: { offsets: change(garment!.offsets!) },
    }));
    return [
      { caption: 'Sound data', look: { wear } },
      { caption: `With ${damage} data`, look: { wear }, edit },
    ];
  },
  explain: (pictures) => ({
    verdict: 'The scores are unchanged, but the T-shirt has no offsets to move along.',
    details: pictures.map((one) => `The T-shirt moves ${moved(one, SHIRT)}`),
    tables: [notesTable(pictures[1].notes), layersTable(pictures[1])],
    lines: [printed('figure.notes.at(-1).code', pictures[1].figure.notes.at(-1)!.code)],
  }),
  async check([sound, stale], set) {
    await expect(sound.notes).toEqual([]);
    await expect(codesOf(stale.notes)).toEqual(['support-stale']);
    await expect(longestMove(stale, SHIRT)).toBe(0);
    await expect(difference(sound, stale)).toBeGreaterThan(0.005);
    const [, flat] = await set({ damage: 'flat' });
    await expect(codesOf(flat.notes)).toEqual(['support-flat']);
  },
});

const FITS: readonly FitMode[] = ['support', 'tailor'];

export const supportAgainstTailor = defineRule({
  statement:
    '`support` models the game: cloth moves only along its authored offsets, so clipping that the game would show stays. `tailor` is this project’s own solver, which needs no such data and does not predict the game.',
  basis: { wiki: 'what the game does', ours: 'both solvers' },
  controls: {
    hasData: onOff('T-shirt has support data', false),
    paint: clippingControl,
  },
  framing: ['torso', { azimuth: -150, elevation: 6 }],
  shots: ({ hasData, paint }) =>
    FITS.map((fit) => ({
      caption: `\`fit: '${fit}'\``,
      look: { wear, fit, ignoreSupport: hasData ? undefined : [`${SHIRT}/t1_001_pwa_tshirt`] },
      paint,
      measure: true,
    })),
  explain: (pictures, { hasData }) => ({
    verdict: hasData
      ? 'With sound data, both fits put the T-shirt under the jacket.'
      : 'Without data, `support` leaves the T-shirt poking through, and `tailor` still fits it.',
    details: pictures.map(showsThrough),
    tables: [
      reasons('What each fit did', pictures, {
        Fit: ({ shot }) => code(shot.look.fit!),
        '#T-shirt moved': (one) => moved(one, SHIRT),
        '#Jacket moved': (one) => moved(one, JACKET),
        '#Shows through': clippingArea,
      }),
      notesTable(pictures[0].notes),
      layersTable(pictures[1]),
    ],
    lines: ['const { visibleArea, pairs } = measureFigure(figure);'],
  }),
  async check([support, tailor]) {
    await expect(longestMove(support, SHIRT)).toBe(0);
    await expect(longestMove(tailor, SHIRT)).toBeGreaterThan(0.005);
    await expect(tailor.clipping!.visibleArea).toBeLessThan(support.clipping!.visibleArea / 4);
  },
});
