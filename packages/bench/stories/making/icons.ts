import { createViewer, takePicture } from '@v/renderer';
import { memoryFolder } from '@v/resolver';
import { sampleInstall, sampleItem } from '@v/sample';
import { icons, type IconsResult } from '@v/workshop';
import { html } from 'lit-html';
import { expect, waitFor, within } from 'storybook/test';
import { counted, fileName } from '../../src/ui/index.js';
import {
  around,
  code,
  defineRule,
  genderControl,
  JEANS,
  type Mod,
  notesTable,
  oneOf,
  printed,
  reasons,
  SHOES,
} from '../frame/index.js';
import { declaring, mounted, runJob } from './jobs.js';
import './icons.css';

const ORDER = { mods: ['draft'] } as const;

interface Made extends IconsResult {
  /** An address for each PNG, by its path. */
  readonly urls: ReadonlyMap<string, string>;
}

let made: Made | undefined;

async function makeIcons(): Promise<Made> {
  const input = memoryFolder('draft', (await runJob(ORDER)).mods.get('draft')!);
  const viewer = createViewer(document.createElement('canvas'), { manual: true });
  const result = await icons({
    input,
    sources: sampleInstall(),
    takePicture: (shot) => takePicture(viewer, shot),
  }).finally(() => viewer.dispose());
  const urlOf = (path: string): string =>
    URL.createObjectURL(new Blob([result.files.get(path)!.slice()], { type: 'image/png' }));
  return { ...result, urls: new Map(result.icons.map(({ png }) => [png, urlOf(png)])) };
}

const draft = mounted(ORDER, ['draft']);

/** The draft, whose icons are taken as it is mounted. */
const photographed: Mod = {
  key: 'draft, photographed',
  async files() {
    made ??= await makeIcons();
    return draft.files();
  },
  code: `${declaring(ORDER)}
const viewer = createViewer(document.querySelector('canvas'));
const made = await icons({
  input,
  sources,
  takePicture: (shot) => takePicture(viewer, shot),
});
const mods = [input, memoryFolder('add-on', made.files)];`,
};

export const inventoryIcons = defineRule({
  statement:
    'An item’s icon is a part of an `.inkatlas`, which its record names. `icons` takes a picture of every variant, alone and framed by its kind, and writes the atlas and the tweak lines as an add-on.',
  basis: { file: 'the atlas and its records', ours: 'the framing and the light' },
  exhibit: 'The mod’s icons',
  controls: {
    item: oneOf('Wear', {
      draft_shirt_mustard: 'Mustard shirt',
      draft_shirt_teal: 'Teal shirt',
      draft_skirt_teal: 'Teal skirt',
      draft_skirt_charcoal: 'Charcoal skirt',
    }),
    gender: genderControl,
  },
  framing: [around([0, 0.02, 1.14], 0.6, 1.25)],
  shots: ({ item, gender }) => [
    {
      caption: 'The item on V',
      look: { gender, wear: [sampleItem(item), item.includes('shirt') ? JEANS : SHOES] },
      mod: photographed,
    },
  ],
  explain(_, { item, gender }) {
    const { icons: all, urls, sheets, notes } = made!;
    const shown = all.filter((icon) => (icon.gender ?? gender) === gender);
    const worn = shown.find(({ record }) => record === sampleItem(item))!;
    return {
      verdict: `${counted(shown.length, 'item')} gave ${counted(all.length, 'icon')} in ${counted(sheets.length, 'atlas', 'atlases')}. Each gender has its own, as its mesh differs.`,
      details: [worn.record, worn.part].map((name) => `\`${name}\``),
      exhibit: html`<div class="icons">
        ${shown.map((icon) => html`<img src=${urls.get(icon.png)!} alt=${icon.record} ?data-on=${icon === worn} />`)}
      </div>`,
      tables: [
        reasons(`The parts of ${fileName(worn.atlas)}`, all, {
          Record: ({ record }) => code(record),
          Part: ({ part }) => code(part),
        }),
        notesTable(notes),
      ],
      lines: [printed('made.icons.length', all.length)],
    };
  },
  async check() {
    const images = within(document.body).getAllByAltText<HTMLImageElement>(/^Items\.draft_/);
    await waitFor(() => expect(images.map((one) => one.naturalWidth)).toEqual(Array(4).fill(160)));
    await expect(new Set(made!.icons.map(({ png }) => made!.files.get(png)!.length)).size).toBe(8);
  },
});
