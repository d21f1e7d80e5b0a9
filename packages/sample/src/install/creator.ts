import type { CreatorPart, CreatorPerspective } from '@v/formats';
import type { CreatorOptionInput } from '@v/formats/write';
import { mannequin, SKIN_TONES } from '../catalogue.js';
import type { Gender, SamplePart } from '../catalogue-types.js';
import { armPerspectives, armsSection } from './creator-arms.js';
import {
  type CreatorSection,
  type Draw,
  morphOptions,
  section,
  switched,
} from './creator-options.js';
import { titleOf } from './labels.js';
import { SKIN_LINK, type OptionWriter } from './option-writer.js';

const NUDITY = 1;
/** The body's calves, ankles and lifted feet. */
const LIFTED_FEET = 0b1110_0000n;
const ALL_CHUNKS = 2n ** 64n - 1n;
const PRESET_VERSION = 12;

export interface SampleCreator extends Record<CreatorPart, CreatorSection> {
  readonly version: number;
  readonly perspectives: readonly CreatorPerspective[];
}

function headSection(gender: Gender, draw: Draw): CreatorSection {
  const { head, eyes, hair, piercing } = mannequin(gender);
  const tones = SKIN_TONES.map((name) => ({ name, localizedName: titleOf(name) }));
  const skin = [
    {
      name: 'skin_color',
      localizedName: 'Skin tone',
      link: SKIN_LINK,
      linkController: true,
      choices: tones,
    },
    draw('skin_type_01', {
      app: 'h0_000__basehead',
      prefix: 'h0_000_#__basehead__',
      parts: [head],
    }),
    draw('eyes_color', { app: 'he_000__basehead', parts: [eyes] }, { localizedName: 'Eye colour' }),
    ...morphOptions(head, {}, (name) => `Shape ${Number(name.slice(1, 3))}`),
  ];
  const styles = [
    { localizedName: 'Short', names: ['hair_color1'], tags: ['Short'] },
    { localizedName: 'Bald', tags: ['Bald'] },
  ];
  const hairs: CreatorOptionInput[] = [
    { kind: 'switcher', name: 'hairstyle', localizedName: 'Hairstyle', choices: styles },
    draw(
      'hair_color1',
      { app: 'hh_001__hair', parts: [hair] },
      { uiSlot: 'hair_color', localizedName: 'Hair colour' },
    ),
  ];
  const face = switched('piercings', {
    On: draw('piercings_01', { app: 'i0_000__earring_01', parts: [piercing] }),
  });
  return section(
    {
      TPP: skin,
      TPP_photomode: skin,
      FPP: [],
      hairs,
      FPP_hairs: [],
      face,
      character_customization: [...skin, ...hairs, ...face],
    },
    0,
  );
}

function bodySection(gender: Gender, draw: Draw): CreatorSection {
  const { body, firstPersonTorso, flatFeet, cover, tattoo, scars } = mannequin(gender);
  // Where the feet are options of their own, the body leaves its own out.
  const chunkMask = flatFeet && ALL_CHUNKS ^ LIFTED_FEET;
  const twins = (name: string, stem: string, part: SamplePart): CreatorOptionInput[] => {
    const [app, prefix] = [`t0_000_${stem}__full`, `t0_000_#_${stem}__`];
    const rule = { uiSlot: name, censorFlags: NUDITY };
    return [
      draw(
        name,
        { app, prefix, parts: [part], chunkMask },
        { ...rule, censorAction: 'deactivate' },
      ),
      draw(
        `${name}_censored`,
        { app: `${app}_censored`, prefix, parts: [part], chunkMask, suffix: '_censored' },
        rule,
      ),
    ];
  };
  const underpants = draw(
    'underpants',
    { app: 't0_000_base__censored_items', parts: [cover] },
    { censorFlags: NUDITY, localizedName: 'Underwear' },
  );
  const scarOptions = [0, 1].map((scar) =>
    draw(`body_scars_0${scar + 1}`, {
      app: `scars_00${scar}_base`,
      prefix: 'scars_#_001__',
      parts: [scars],
      chunkMask: 1n << BigInt(scar),
    }),
  );
  const scarred = switched('body_scars', { Chest: scarOptions[0], Abdomen: scarOptions[1] });
  const third = [
    ...twins('body_color', 'base', body),
    underpants,
    ...switched('body_tattoo', {
      On: draw('body_tattoo_01', { app: 't0_000_base__tattoo_01', parts: [tattoo] }),
    }),
    ...scarred,
  ];
  const breast = morphOptions(body, {
    defaultIndex: 1,
    censorFlags: NUDITY,
    censorAction: 'deactivate',
  });
  const feet = flatFeet && {
    flat_feet: [
      draw('flat_feet', {
        app: 'l0_000_base__cs_flat',
        prefix: 'l0_000_#_base__',
        parts: [flatFeet],
      }),
    ],
    lifted_feet: [
      draw('lifted_feet', {
        app: 'l0_000_base__full',
        prefix: 'l0_000_#_base__',
        parts: [body],
        chunkMask: LIFTED_FEET,
      }),
    ],
  };
  return section(
    {
      TPP_Body: third,
      FPP_Body: [...twins('fpp_body_color', 'fpp', firstPersonTorso), underpants, ...scarred],
      character_creation: [...third, ...breast, ...(feet?.lifted_feet ?? [])],
      genitals: [],
      breast,
      ...feet,
    },
    100,
  );
}

/** One gender's creator, with the game's groups. Its options' resources go to `writer`. */
export function sampleCreator(gender: Gender, writer: OptionWriter): SampleCreator {
  const draw: Draw = (...option) => writer.option(gender, ...option);
  return {
    version: PRESET_VERSION,
    perspectives: [
      { name: 'FPP_Body', fpp: 'FPP_Body', tpp: 'TPP_Body' },
      ...armPerspectives(gender),
    ],
    head: headSection(gender, draw),
    body: bodySection(gender, draw),
    arms: armsSection(gender, draw),
  };
}
