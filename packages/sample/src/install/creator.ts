import type { CreatorGroup, CreatorPart, CreatorPerspective } from '@v/formats';
import type { CreatorOptionInput } from '@v/formats/write';
import { mannequin, SKIN_TONES } from '../catalogue.js';
import type { Gender, SamplePart } from '../catalogue-types.js';
import { titleOf } from './labels.js';
import { SKIN_LINK, type Drawing, type OptionWriter } from './option-writer.js';

const NUDITY = 1;
/** The body's calves, ankles and lifted feet. */
const LIFTED_FEET = 0b1110_0000n;
const ALL_CHUNKS = 2n ** 64n - 1n;
const PRESET_VERSION = 12;

export interface CreatorSection {
  readonly options: readonly CreatorOptionInput[];
  readonly groups: readonly CreatorGroup[];
}

export interface SampleCreator extends Record<CreatorPart, CreatorSection> {
  readonly version: number;
  readonly perspectives: readonly CreatorPerspective[];
}

type Draw = (name: string, drawing: Drawing, rest?: CreatorOptionInput) => CreatorOptionInput;

/** A section from its groups. An option may be in several. */
function section(
  groups: Record<string, readonly CreatorOptionInput[]>,
  firstIndex: number,
): CreatorSection {
  const options = [...new Set(Object.values(groups).flat())];
  return {
    options: options.map((option, at) => ({ index: firstIndex + at, ...option })),
    groups: Object.entries(groups).map(([name, members]) => ({
      name,
      options: members.map((option) => option.name!),
    })),
  };
}

/** An option for each region of a part's shape keys. Its default, in the middle, is no shape. */
function morphOptions(
  { targets }: SamplePart,
  rest: CreatorOptionInput = {},
): CreatorOptionInput[] {
  return [...new Set(targets.map(({ region }) => region))].map((region) => {
    const shapes = targets
      .filter((target) => target.region === region)
      .map(({ name }) => ({ name, localizedName: titleOf(name.split('_').at(-1)!) }));
    const defaultIndex = Math.floor(shapes.length / 2);
    const choices = shapes.toSpliced(defaultIndex, 0, { name: '', localizedName: 'Default' });
    return {
      kind: 'morph',
      name: region,
      localizedName: titleOf(region),
      defaultIndex,
      choices,
      ...rest,
    };
  });
}

/** A switcher, off at first, and the option that it turns on. */
function switched(name: string, option: CreatorOptionInput): CreatorOptionInput[] {
  const choices = [{ localizedName: 'Off' }, { localizedName: 'On', names: [option.name!] }];
  return [
    { kind: 'switcher', name, localizedName: titleOf(name), choices },
    { localizedName: `${titleOf(name)} colour`, ...option, enabled: false },
  ];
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
    draw('skin_type_01', { app: 'h0_000__basehead', parts: [head] }),
    draw('eyes_color', { app: 'he_000__basehead', parts: [eyes] }, { localizedName: 'Eye colour' }),
    ...morphOptions(head),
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
  const face = switched(
    'piercings',
    draw('piercings_01', { app: 'i0_000__earring_01', parts: [piercing] }),
  );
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
  const { body, firstPersonTorso, flatFeet, cover, tattoo } = mannequin(gender);
  // Where the feet are options of their own, the body leaves its own out.
  const chunkMask = flatFeet && ALL_CHUNKS ^ LIFTED_FEET;
  const twins = (name: string, app: string, part: SamplePart): CreatorOptionInput[] => {
    const rule = { uiSlot: name, censorFlags: NUDITY };
    return [
      draw(name, { app, parts: [part], chunkMask }, { ...rule, censorAction: 'deactivate' }),
      draw(
        `${name}_censored`,
        { app: `${app}_censored`, parts: [part], chunkMask, suffix: '_censored' },
        rule,
      ),
    ];
  };
  const underpants = draw(
    'underpants',
    { app: 't0_000_base__censored_items', parts: [cover] },
    { censorFlags: NUDITY, localizedName: 'Underwear' },
  );
  const third = [
    ...twins('body_color', 't0_000_base__full', body),
    underpants,
    ...switched(
      'body_tattoo',
      draw('body_tattoo_01', { app: 't0_000_base__tattoo_01', parts: [tattoo] }),
    ),
  ];
  const breast = morphOptions(body, { censorFlags: NUDITY, censorAction: 'deactivate' });
  const feet = flatFeet && {
    flat_feet: [draw('flat_feet', { app: 'l0_000_base__cs_flat', parts: [flatFeet] })],
    lifted_feet: [
      draw('lifted_feet', { app: 'l0_000_base__full', parts: [body], chunkMask: LIFTED_FEET }),
    ],
  };
  return section(
    {
      TPP_Body: third,
      FPP_Body: [...twins('fpp_body_color', 't0_000_fpp__full', firstPersonTorso), underpants],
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
  const { arms, cyberware } = mannequin(gender);
  const bare = draw('h_default_arms_colors', { app: 'a0_000_base__full', parts: arms });
  const holsters: [string, CreatorOptionInput[]][] = [['holstered_default', [bare]]];
  for (const [state, part] of Object.entries(cyberware)) {
    const drawing = { app: `a0_000_holstered_${state}`, parts: [part] };
    holsters.push([
      `holstered_${state}`,
      [bare, draw(`h_${state}_arms_cyberware`, drawing, { hidden: true })],
    ]);
  }
  // As in the game, only the feminine arms are split by camera.
  const split =
    gender === 'female'
      ? holsters.map(([name]) => ({ name, fpp: `${name}_fpp`, tpp: `${name}_tpp` }))
      : [];
  const cameras = split.length > 0 ? ['_tpp', '_fpp'] : [''];
  const armGroups = holsters.flatMap(([name, options]) =>
    cameras.map((camera) => [name + camera, options] as const),
  );
  return {
    version: PRESET_VERSION,
    perspectives: [{ name: 'FPP_Body', fpp: 'FPP_Body', tpp: 'TPP_Body' }, ...split],
    head: headSection(gender, draw),
    body: bodySection(gender, draw),
    arms: section(
      { ...Object.fromEntries(armGroups), character_customization: [bare], nails: [] },
      200,
    ),
  };
}
