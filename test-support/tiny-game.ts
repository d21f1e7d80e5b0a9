import { depotHash } from '@v/formats';
import {
  writeAppearances,
  writeArchive,
  writeCreator,
  writeEntity,
  writeFactory,
  writeMaterial,
  writeMaterialResource,
  writeVisualTagPreset,
} from '@v/formats/write';
import { CONSTANTS, memoryFolder, mountGame } from '@v/resolver';
import { fileMap, gameFiles } from './install-fixtures.js';
import { mesh } from './tiny-meshes.js';

export const pack = (resources, options?) =>
  writeArchive(
    Object.entries(resources).map(([path, file]) => [path, file.kind ? writeMaterial(file) : file]),
    options,
  );

export const resource = (value) => ({ type: 'resource', value });
export const instance = (baseMaterial, values = {}, enableMask = false) => ({
  kind: 'instance',
  baseMaterial,
  enableMask,
  values,
});
export const texture = (grey) =>
  writeMaterialResource({
    kind: 'texture',
    texture: { format: 'r8', width: 1, height: 1, isGamma: false, mips: [Uint8Array.of(grey)] },
  });

export const component = (name, geometry, drawable = {}, rest = {}) => ({
  name,
  drawable: { geometry, skinning: 'root', ...drawable },
  ...rest,
});
export const app = (...definitions) => writeAppearances({ definitions });
export const part = (components, visualTags = []) => writeEntity({ components, visualTags });

/** A root entity whose appearances each name a definition of one `.app`. */
export const root = (appearanceResource, names, visualTags = []) =>
  writeEntity({
    visualTags,
    appearances: Object.entries(names).map(([name, appearanceName]) => ({
      name,
      appearanceResource,
      appearanceName,
    })),
  });

/** A mesh whose every appearance has one plain material. */
export const plainMesh = (...names) =>
  mesh({
    appearances: Object.fromEntries(
      (names.length ? names : ['default']).map((name) => [name, ['cloth']]),
    ),
    materials: { cloth: instance('base\\cloth.mt') },
  });

const TONES = ['pale', 'dark'];
const toned = (name, path, rest = {}) => ({
  name,
  link: 'skin color',
  hidden: true,
  resource: path,
  choices: TONES.map((tone) => ({ name: `skin__${tone}` })),
  ...rest,
});
const tonedApp = (name, geometry, suffix = '') =>
  app(
    ...TONES.map((tone) => ({
      name: `skin__${tone}`,
      components: [component(name, geometry, { meshAppearance: tone + suffix })],
    })),
  );
const hair = (name, path, enabled) => ({
  name,
  uiSlot: 'hair_color',
  link: 'hair color',
  linkController: true,
  enabled,
  resource: path,
  choices: ['black', 'red'].map((colour) => ({ name: colour, tags: [colour] })),
});
const groups = (members) => Object.entries(members).map(([name, options]) => ({ name, options }));

const creator = writeCreator({
  perspectives: [{ name: 'FPP_Body', fpp: 'FPP_Body', tpp: 'TPP_Body' }],
  head: {
    options: [
      toned('skin_color', '', { linkController: true, hidden: false }),
      {
        kind: 'switcher',
        name: 'hairstyle',
        choices: [
          { localizedName: '01', names: ['hair_long'], tags: ['Long'] },
          { localizedName: '02', names: ['hair_short'], tags: ['Short'] },
        ],
      },
      hair('hair_long', 'base\\long.app', true),
      hair('hair_short', 'base\\short.app', false),
    ],
    groups: groups({ TPP: ['skin_color'], hairs: ['hair_long', 'hair_short'] }),
  },
  body: {
    options: [
      toned('body_color', 'base\\body.app', {
        uiSlot: 'body',
        censorFlags: 1,
        censorAction: 'deactivate',
      }),
      toned('body_color_censored', 'base\\censored.app', { uiSlot: 'body', censorFlags: 1 }),
      {
        name: 'underpants',
        censorFlags: 1,
        resource: 'base\\cover.app',
        choices: [{ name: 'cover' }],
      },
      {
        kind: 'morph',
        name: 'breast',
        defaultIndex: 1,
        choices: [{ name: 'small' }, { localizedName: 'UI-Default' }, { name: 'big' }],
      },
    ],
    groups: groups({
      TPP_Body: ['body_color', 'body_color_censored', 'underpants'],
      FPP_Body: [],
      breast: ['breast'],
    }),
  },
  arms: {
    options: [toned('arms', 'base\\arms.app'), toned('strong_arms', 'base\\strong.app')],
    groups: groups({ holstered_default: ['arms'], holstered_strong: ['strong_arms'] }),
  },
});

const hairApp = (name) =>
  app(
    ...['black', 'red'].map((meshAppearance) => ({
      name: meshAppearance,
      components: [component(name, 'base\\hair.mesh', { meshAppearance })],
    })),
  );
const worn = (name, file, meshAppearance, rest = {}) => ({
  name,
  partsValues: [`base\\${file}.ent`],
  partsOverrides: [
    {
      partResource: `base\\${file}.ent`,
      componentsOverrides: [{ componentName: file, meshAppearance, ...rest }],
    },
  ],
});

export const RESOURCES = {
  [CONSTANTS.creator.female[1]]: creator,
  [CONSTANTS.creator.male[1]]: creator,
  [CONSTANTS.player.female[1]]: writeEntity({}),
  [CONSTANTS.player.male[1]]: writeEntity({}),
  'base\\cloth.mt': writeMaterial({
    kind: 'template',
    name: 'cloth',
    canBeMasked: true,
    values: { Colour: resource('base\\grey.xbm'), Shine: { type: 'scalar', value: 1 } },
  }),
  'base\\grey.xbm': texture(128),
  'base\\skin.mesh': plainMesh('pale', 'dark', 'pale_censored', 'dark_censored'),
  'base\\arms.mesh': plainMesh('pale', 'dark'),
  'base\\cover.mesh': plainMesh(),
  'base\\hair.mesh': mesh({
    appearances: { black: ['black@long'], red: ['red@long'] },
    materials: { '@long': instance('base\\cloth.mt') },
  }),
  'base\\cloth.mesh': plainMesh('default', 'blue', 'green'),
  'base\\body.app': tonedApp('t0_000_pwa_base__full', 'base\\skin.mesh'),
  'base\\censored.app': tonedApp('t0_000_pwa_base__full', 'base\\skin.mesh', '_censored'),
  'base\\arms.app': tonedApp('a0_arms', 'base\\arms.mesh'),
  'base\\strong.app': tonedApp('a0_strong', 'base\\arms.mesh'),
  'base\\cover.app': app({
    name: 'cover',
    components: [component('i0_cover', 'base\\cover.mesh')],
  }),
  'base\\long.app': hairApp('hh_long'),
  'base\\short.app': hairApp('hh_short'),
  [CONSTANTS.factories[0]]: writeFactory([{ name: 'player_item', path: 'base\\item.ent' }]),
  'base\\item.ent': root('base\\item.app', {
    shirt_: 'shirt_m',
    'shirt_&Female': 'shirt_w',
    'shirt_&Part&Female': 'shirt_w_part',
    'jacket_&Female': 'jacket',
    boots_: 'boots',
  }),
  'base\\item.app': app(
    worn('shirt_m', 't1_shirt', 'green'),
    worn('shirt_w', 't1_shirt', 'blue'),
    worn('shirt_w_part', 't1_shirt', 'blue', { chunkMask: 1n }),
    worn('jacket', 't2_jacket', 'default'),
    worn('boots', 's1_boots', 'default'),
  ),
  'base\\t1_shirt.ent': part([component('t1_shirt', 'base\\cloth.mesh')], ['Tight']),
  'base\\t2_jacket.ent': part([component('t2_jacket', 'base\\cloth.mesh')]),
  'base\\s1_boots.ent': part([component('s1_boots', 'base\\cloth.mesh')]),
  [CONSTANTS.visualTagPreset[1]]: writeVisualTagPreset([
    {
      entityPathHash: depotHash('base\\item.ent'),
      commonVisualTags: [],
      appearances: new Map([['jacket_&Female', ['hide_T1part', 'Large']]]),
    },
  ]),
};

const clothing = (name, slot, appearanceName, suffixes = []) => ({
  name: `Items.${name}`,
  type: 'Clothing',
  flats: {
    entityName: ['CName', 'player_item'],
    appearanceName: ['CName', appearanceName],
    placementSlots: ['array:TweakDBID', [`AttachmentSlots.${slot}`]],
    appearanceSuffixes: [
      'array:TweakDBID',
      suffixes.map((one) => `itemsFactoryAppearanceSuffix.${one}`),
    ],
  },
});

const RECORDS = [
  clothing('Shirt', 'Chest', 'shirt_', ['Gender', 'Camera', 'Partial']),
  clothing('Jacket', 'Torso', 'jacket_', ['Gender']),
  clothing('Boots', 'Feet', 'boots_'),
  clothing('GenericOuterChestClothing', 'Torso', ''),
  clothing('GenericInnerChestClothing', 'Chest', ''),
  clothing('GenericLegClothing', 'Legs', ''),
  {
    name: 'Items.StrongArms',
    type: 'WeaponItem',
    flats: { holsteredItem: ['TweakDBID', 'Items.Held'] },
  },
  { name: 'Items.Held', type: 'Item', flats: { appearanceName: ['CName', 'holstered_strong'] } },
];

/** A game as it ships: its archive names no path, and its database no record. */
export const tinyGameFiles = (resources = {}) =>
  gameFiles(
    {
      'archive/pc/content/basegame_4_tiny.archive': pack(
        { ...RESOURCES, ...resources },
        { names: false },
      ),
    },
    RECORDS,
  );

export const modFiles = ({ resources = {}, xl = '', tweaks = '' }) => ({
  'archive/pc/mod/mod.archive': pack(resources),
  ...(xl && { 'archive/pc/mod/mod.xl': xl }),
  ...(tweaks && { 'r6/tweaks/mod.yaml': tweaks }),
});

/** The tiny game with one mod of `{resources, xl, tweaks}`. */
export const tinyGame = (mod?, files = {}) =>
  mountGame({
    game: fileMap({ ...tinyGameFiles(), ...files }),
    mods: mod ? [memoryFolder('mod', fileMap(modFiles(mod)))] : [],
  });

/** A mod with the dynamic item `Items.Coat`, whose one part holds these components. */
export const coatMod = (
  components,
  { resources = {}, xl = '', variant = 'blue', definitions = [{}], tweaks = '' } = {},
) => ({
  resources: {
    'mod\\factory.csv': writeFactory([{ name: 'coat', path: 'mod\\root.ent' }]),
    'mod\\root.ent': root('mod\\coat.app', { coat_: '' }, ['DynamicAppearance']),
    'mod\\coat.app': app(
      ...definitions.map((one) => ({ name: 'coat_', partsValues: ['mod\\coat.ent'], ...one })),
    ),
    'mod\\coat.ent': part(components),
    ...resources,
  },
  xl: `factories: mod\\factory.csv\n${xl}`,
  tweaks: `Items.Coat:\n  $base: Items.GenericOuterChestClothing\n  entityName: coat\n  appearanceName: coat_!${variant}\n${tweaks}`,
});

export const itemParts = (plan) => plan.parts.filter(({ section }) => section === 'item');
export const partNamed = (plan, name) => plan.parts.find(({ component }) => component === name);
export const noteCodes = ({ notes }) => notes.map(({ code }) => code);
