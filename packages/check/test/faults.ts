import {
  all,
  byVariant,
  geometry,
  headband,
  marked,
  neighbour,
  overriding,
  rival,
  set,
  shoes,
  sleeved,
  stale,
  tagged,
  visor,
  without,
} from './changes.js';
import {
  APP,
  archive,
  FACTORY,
  PART,
  ROOT,
  XL,
  YAML,
  classic,
  edit,
  FEMALE,
  MALE,
  onBody,
  REFIT,
  wornOn,
} from '@v/test-support/coat';
import { MESH_FAULTS } from './mesh-faults.js';

/**
 * By code: the severity and file of a finding, what breaks the coat to cause it, and what is done
 * to the coat first, which makes the sound twin. The fix must match the pattern where there is one.
 */
export const FAULTS = {
  'control-file-invalid': [
    ['error', YAML, edit('yaml', '  entityName', '   entityName')],
    ['error', XL, edit('xl', 'resource:', 'resources:'), undefined, /"resource"/],
    ['error', YAML, edit('yaml', 'appearanceName', 'apperanceName'), undefined, /"appearanceName"/],
    ['error', YAML, (mod) => (mod.yaml += 'overrides:\n  tags:\n    own: { t0_: [1] }\n')],
  ],
  'record-redefined': [['warning', YAML, stale('old_coat'), stale('coat')]],
  'record-base-unknown': [
    [
      'error',
      YAML,
      edit('yaml', 'ChestClothing', 'ChestClothng'),
      undefined,
      /GenericOuterChestClothing/,
    ],
    ['error', YAML, edit('yaml', '  $base: Items.GenericOuterChestClothing\n', '')],
  ],
  'factory-unregistered': [
    ['error', XL, edit('xl', '  - coat\\factory.csv\n', ''), undefined, /coat\\factory.csv/],
    ['error', XL, edit('xl', 'factory.csv', 'factori.csv'), undefined, /coat\\factory.csv/],
    [
      'error',
      XL,
      (mod) => (mod.xl += 'customizations:\n  female: coat\\lips.inkcharcustomization\n'),
    ],
  ],
  'factory-row-broken': [
    ['error', YAML, edit('yaml', 'entityName: coat', 'entityName: cloak'), undefined, /"coat"/],
    ['error', FACTORY, (mod) => (mod.rows[0].path = 'coat\\part.ent')],
    ['error', FACTORY, without('coat\\root.ent')],
  ],
  'root-appearance-missing': [
    ['error', YAML, edit('yaml', 'coat_!', 'coot_!'), undefined, /"coat_"/],
  ],
  'suffix-gap': [['error', ROOT, (mod) => mod.root.appearances.pop(), classic]],
  'name-whitespace': [
    ['error', YAML, (mod) => (mod.rows[0].name = 'coat '), undefined, /"coat "/],
    ['warning', FACTORY, (mod) => (mod.rows[0].path += ' ')],
  ],
  'label-or-icon-missing': [
    ['warning', YAML, (mod) => mod.texts.pop()],
    [
      'warning',
      YAML,
      (mod) => mod.resources['coat\\icons.inkatlas'].parts.pop(),
      undefined,
      /vbody icons/,
    ],
    ['warning', 'texts.json', (mod) => mod.texts.forEach((text) => (text.primaryKey = 7n))],
    [
      'warning',
      'texts.json',
      (mod) => Object.assign(mod.texts[0], { femaleVariant: '', maleVariant: 'red' }),
    ],
    ['warning', XL, edit('xl', '    en-us: coat\\texts.json\n', '')],
  ],
  'path-shadowed': [['warning', 'coat.archive', rival('Rival'), rival('rival')]],
  'outfit-slot-order': [
    ['warning', YAML, edit('yaml', '!append ', '')],
    ['warning', YAML, edit('yaml', '!append', '!prepend')],
  ],

  'app-definition-missing': [
    ['error', APP, set('definition', { name: 'cloak_' })],
    ['error', ROOT, without('coat\\coat.app')],
    [
      'warning',
      APP,
      (mod) => (mod.definitions[1].name = 'coat__&camera=fpp'),
      (mod) => mod.definitions.push({ name: 'coat_&camera=fpp', visualTags: ['Large'] }),
      /"coat_&camera=fpp"/,
    ],
  ],
  'part-not-entity': [
    ['error', APP, set('definition', { partsValues: [FEMALE] })],
    ['error', APP, set('definition', { partsValues: ['coat\\root.ent'] })],
    ['error', APP, without('coat\\part.ent')],
    [
      'error',
      APP,
      overriding({ componentName: 't2_coat' }, FEMALE),
      overriding({ componentName: 't2_coat' }),
    ],
  ],
  'dynamic-tag-missing': [
    ['error', PART, set('drawable', { meshAppearance: '*{variant}' }), classic],

    ['error', ROOT, set('root', { visualTags: [] })],
    ['error', YAML, edit('yaml', 'coat_!', 'coat_+')],
    ['error', YAML, (mod) => mod.definitions.push({ name: 'Male&camera=fpp' }), classic, /!/],
  ],
  'dynamic-mixed-with-legacy': [
    ['error', ROOT, (mod) => (mod.root.appearances[0].name += '&Female')],
    ['warning', ROOT, (mod) => mod.root.visualTags.push('EmptyAppearance:FPP')],
    ['error', APP, set('definition', { partsValues: ['*coat\\{gender}.ent'] })],
  ],
  'substitution-syntax': [
    ['error', PART, geometry('coat\\meshes\\coat_p{gender}a_{body}.mesh'), undefined, /"\*coat/],
    ['error', PART, geometry('*coat\\meshes\\coat_p{gender}a_{body.mesh'), undefined, /\{body\}/],
    ['error', PART, set('drawable', { meshAppearance: '*{varient}' }), undefined, /\{variant\}/],
    [
      'error',
      APP,
      set('definition', { name: 'coat_&gender=f' }),
      set('definition', { name: 'coat_&gender=w' }),
      /gender=w/,
    ],
    ['error', YAML, edit('yaml', '!$(colour)', '!$(color)'), undefined, /\$\(colour\)/],
  ],
  'variant-mesh-missing': [
    ['error', PART, without('coat\\meshes\\blue_m_base_body.mesh'), byVariant],
    ['error', 'male.ent', without(MALE), classic],
    ['error', 'lush.mesh', (mod) => (mod.resources[REFIT] = archive({}))],
  ],
  'base-body-missing': [
    [
      'error',
      PART,
      all(
        without('coat\\meshes\\red_m_base_body.mesh'),
        without('coat\\meshes\\blue_m_base_body.mesh'),
      ),
      byVariant,
    ],
    ['error', PART, without(FEMALE)],
    ['warning', PART, without(MALE), undefined, /&gender=w/],
  ],
  'refit-missing': [['info', PART, without(REFIT), undefined, /vbody refit/]],
  'body-tag-mismatch': [
    ['warning', XL, marked('Lusch'), marked('Lush')],
    ['warning', XL, marked('Lush', 'coat\\root.ent'), marked('Lush')],
    ['warning', 'lush.mesh', (mod) => (mod.xl += 'player:\n  bodyTypes: [LuSh]\n')],
  ],
  'mesh-appearance-missing': [
    ['error', YAML, edit('yaml', 'colour: blue', 'colour: bleu'), undefined, /"blue"/],
    ['error', PART, set('drawable', { meshAppearance: 'green' })],
  ],
  'override-no-effect': [
    [
      'warning',
      APP,
      overriding({ componentName: 't2_caot' }),
      overriding({ componentName: 't2_coat' }),
      /"t2_coat"/,
    ],
    [
      'warning',
      APP,
      overriding({ componentName: 't0_000_pwa_base__full' }),
      overriding({ componentName: 't0_000_pwa_base__full' }, ''),
    ],
  ],
  'component-name-clash': [
    ['warning', PART, set('component', { name: 't2_084_pwa_jacket__short' })],
    ['warning', PART, neighbour({ name: 't2_coat' }), neighbour()],
  ],
  'binding-broken': [
    ['error', PART, set('drawable', { skinning: 'coat_dangle' })],
    [
      'error',
      PART,
      (mod) =>
        mod.part.components.push({
          name: 'dangle',
          animator: { rig: 'coat\\dangle.rig', graph: '' },
        }),
    ],
  ],

  'hide-tag-misplaced': [
    [
      'warning',
      ROOT,
      all(tagged(), (mod) => mod.root.visualTags.push('hide_Chest')),
      tagged('hide_Chest'),
    ],
  ],
  'tag-unknown': [
    ['warning', APP, tagged('hide_chest'), tagged('hide_Chest', 'Leather'), /"hide_Chest"/],
  ],
  'hides-itself': [
    [
      'error',
      PART,
      set('component', { name: 'l0_tights' }),
      all(wornOn('Leg', 'l1_tights'), tagged('hide_Legs')),
    ],
  ],
  'hide-leaves-hole': [
    ['warning', APP, tagged('hide_LowerAbdomen'), all(onBody, tagged('hide_UpperAbdomen'))],
  ],
  'hair-hidden': [['warning', APP, tagged(), all(headband, tagged('force_Hair'))]],
  'feet-state-wrong': [
    [
      'warning',
      APP,
      set('definition', { name: 'coat_' }),
      all(shoes, tagged('force_FlatFeet'), set('definition', { name: 'coat_&gender=w' })),
    ],
    ['warning', APP, tagged('HighHeels')],
  ],
  'fpp-obstructs': [
    [
      'warning',
      PART,
      set('component', { name: 'f1_visor' }),
      all(visor, set('component', { name: 'f1_visor&camera=tpp' })),
    ],
  ],
  'fpp-render-plane': [
    [
      'warning',
      PART,
      set('drawable', { renderingPlaneAnimationParam: 'renderplane' }),
      all(sleeved, set('drawable', { renderingPlaneAnimationParam: 'renderPlane' })),
    ],
  ],

  ...MESH_FAULTS,
};
