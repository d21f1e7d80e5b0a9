import { hasChunk, type Part } from '@v/body-plan';
import { html, type TemplateResult } from 'lit-html';
import { expect } from 'storybook/test';
import { counted, millimetres } from '../../src/ui/index.js';
import {
  around,
  builtPart,
  code,
  codesOf,
  COVER,
  defineRule,
  difference,
  findPart,
  JACKET,
  JEANS,
  longestMove,
  notesTable,
  oneOf,
  onOff,
  partOf,
  type Picture,
  pixelsOf,
  printed,
  reasons,
  SHIRT,
  SHOES,
  SKIN,
  TWIN,
  WHOLE_BODY,
  why,
  yesNo,
} from '../frame/index.js';

const BODY_CHUNKS = [
  'chest',
  'collarbone',
  'upper abdomen',
  'lower abdomen',
  'thighs',
  'calves',
  'ankles',
  'feet',
];

const chunkBoxes = ({ chunkMask }: Part): TemplateResult =>
  html`<span class="chunks"
    >${BODY_CHUNKS.map(
      (name, chunk) => html`<i title=${name} ?data-on=${hasChunk(chunkMask, chunk)}>${chunk}</i>`,
    )}</span
  >`;

const maskReasons = (part: Part): Part['reasons'] =>
  part.reasons.filter((reason) => reason.code === 'tag-mask');

export const hideTags = defineRule({
  statement:
    'An area tag such as `hide_T1` takes another item off while its owner is visible. A body tag such as `hide_Thighs` clears bits of a component’s chunk mask instead, so skin that would clip is never drawn.',
  basis: { source: 'the game’s scripts and ArchiveXL’s tags' },
  controls: {
    area: oneOf('The jacket’s area tag', {
      hide_T1: 'hide_T1 (inner chest)',
      hide_L1: 'hide_L1 (legs)',
      hide_S1: 'hide_S1 (feet)',
      none: 'None',
    }),
    mask: oneOf('The jacket’s body tag', [
      'hide_Thighs',
      'hide_UpperAbdomen',
      'hide_CollarBone',
      'hide_Arms',
      'hide_Calves',
      'hide_Legs',
    ]),
  },
  framing: WHOLE_BODY,
  shots({ area, mask }) {
    const wear = [SHIRT, JACKET, JEANS, SHOES];
    const tagged = (...tags: string[]) => ({
      wear,
      whatIf: { [JACKET]: { tags: tags.filter((tag) => tag !== 'none') } },
    });
    return [
      { caption: 'No tags', look: { wear } },
      { caption: area === 'none' ? 'No area tag' : `\`${area}\``, look: tagged(area) },
      { caption: `\`${mask}\``, look: { ...tagged(area, mask), fit: 'off' }, unseen: wear },
    ];
  },
  explain([, hiding, masking]) {
    const hidden = hiding.plan.items.filter(({ visible }) => !visible);
    const { parts, omitted, items } = masking.plan;
    const masked = parts.filter((part) => maskReasons(part).length > 0);
    const gone = omitted.filter(({ reason }) => reason.code === 'masked');
    return {
      verdict: `The jacket takes off ${hidden[0] ? `\`${hidden[0].id}\`` : 'nothing'}, and masks ${counted(masked.length + gone.length, 'component')} of the body.`,
      details: [
        'All four items show',
        `${counted(hidden.length, 'item')} hidden`,
        'Clothes left undrawn',
      ],
      tables: [
        reasons('Chunk masks', masked, {
          Option: ({ owner }) => code(owner),
          Chunks: chunkBoxes,
          Why: (part) => maskReasons(part).map(why),
        }),
        reasons('Masked whole', gone, {
          Component: ({ component }) => code(component!),
          Why: ({ reason }) => why(reason),
        }),
        reasons('Items', items, {
          Record: ({ id }) => code(id),
          '': ({ visible }) => yesNo(visible),
          Why: ({ reason }) => why(reason),
        }),
      ],
      lines: [findPart('skin', SKIN), printed('skin.chunkMask', partOf(masking, SKIN).chunkMask)],
    };
  },
  async check([plain, hiding, masking], set) {
    const chunks = (picture: Picture): number[] =>
      builtPart(picture, SKIN)!.chunks.map(({ index }) => index);
    await expect(builtPart(plain, SHIRT)).toBeDefined();
    await expect(builtPart(hiding, SHIRT)).toBeUndefined();
    await expect(chunks(plain)).toEqual([0, 1, 2, 3, 4]);
    await expect(chunks(masking)).toEqual([0, 1, 2, 3]);
    // The first picture has not changed, and nor may its framing, though the last has lost its legs.
    const before = pixelsOf(plain);
    const [same] = await set({ mask: 'hide_Legs' });
    await expect(pixelsOf(same).every((value, at) => value === before[at])).toBe(true);
  },
});

export const shapeTransfer = defineRule({
  statement:
    'The cover and most clothes have no breast morph of their own, so they take the shape of the skin under them. Without that the body could outgrow its cover, and the censored twin is drawn instead.',
  basis: { file: 'the cover has no shape keys', ours: 'how the shape is carried over' },
  controls: { size: oneOf('Breast', ['Big', 'Small']), hasShirt: onOff('Wear the T-shirt', false) },
  framing: [around([0, 0.02, 1.42], 0.5, 0.72), { azimuth: -58, elevation: 4 }],
  shots({ size, hasShirt }) {
    const wear = hasShirt ? [SHIRT] : undefined;
    const look = { wear, choices: { breast: size } };
    return [
      { caption: 'Default shape', look: { wear } },
      { caption: 'Transfer off', look: { ...look, shapeTransfer: false } },
      { caption: 'Transfer on', look },
    ];
  },
  explain([plain, off, on]) {
    const moved = (picture: Picture, owner: string): string =>
      `${millimetres(longestMove(picture, builtPart(picture, owner) ? owner : TWIN))} mm`;
    const shaped = on.plan.parts.filter(({ owner }) => longestMove(on, owner) > 0);
    return {
      verdict: `The skin moves by up to ${moved(on, SKIN)}, and the cover follows it.`,
      details: [plain, off, on].map((one) => `The cover moves ${moved(one, COVER)}`),
      tables: [
        reasons('Longest move', shaped, {
          Component: ({ component }) => code(component),
          'Shaped by': ({ owner }) =>
            builtPart(on, owner)!.chunks.some(({ source }) => source.morphs.length)
              ? 'Its own morph'
              : 'Transfer',
          '#Off': ({ owner }) => moved(off, owner),
          '#On': ({ owner }) => moved(on, owner),
        }),
        notesTable(off.notes),
      ],
      lines: [printed('plan.morphs[0]', on.plan.morphs[0])],
    };
  },
  async check([, off, on]) {
    await expect(longestMove(on, SKIN)).toBeGreaterThan(0.005);
    await expect(longestMove(on, COVER)).toBeCloseTo(longestMove(on, SKIN), 2);
    await expect(longestMove(off, COVER)).toBe(0);
    await expect(codesOf(off.notes)).toContain('censored-twin');
    await expect(difference(off, on)).toBeGreaterThan(0.02);
  },
});
